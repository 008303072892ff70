"""Renders parts with Mitsuba, a path tracer that needs no graphics card, and labels them."""

import hashlib
import math
import shutil
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import mitsuba
import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from hardware import ROOT, KitError
from hardware.case.lettering import FONT, Ink, filled, scored
from hardware.case.part import Material, Move, Part, Plane
from hardware.pictures import surfaces
from hardware.pictures.surfaces import Description

PAPER, INK = (251, 247, 238), (43, 38, 32)

_KEPT = ROOT / "build" / "kit" / "pictures"
_FIELD_OF_VIEW = 24
_SCORE_WIDTH = 0.35
_LABEL_MARGIN = 170  # pixels at each side


@dataclass(frozen=True)
class Mesh:
    points: Any
    triangles: Any
    uv: Any


@dataclass(frozen=True)
class Shot:
    parts: list[Part]
    towards_camera: Move
    up: Move = (0, 0, 1)
    faded: list[Part] = field(default_factory=list)  # what was there before this step
    labels: dict[str, str] = field(default_factory=dict)  # the words, and the name of a part
    framed: tuple[str, ...] = ()  # for a close view, the names of the parts that must be whole
    size: tuple[int, int] = (1000, 640)
    samples: int = 36
    set_dressing: dict[str, Description] = field(default_factory=dict)  # replaces the lights
    glowing: list[tuple[Mesh, Description]] = field(default_factory=list)


def patch(ink: Ink, plane: Plane, lift: float = 0.05) -> Mesh:
    """A flat shape, just off a plane. Its texture is stretched to fit it."""
    triangles = shapely.get_parts(
        shapely.orient_polygons(shapely.constrained_delaunay_triangles(ink))
    )
    flat = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3].reshape(-1, 2)
    axes = np.array([tuple(plane.x_dir), tuple(plane.y_dir)])
    points = flat @ axes + tuple(plane.origin + plane.z_dir * lift)
    left, bottom, right, top = ink.bounds
    uv = (flat - (left, top)) / (right - left, bottom - top)
    return Mesh(points, np.arange(len(flat)).reshape(-1, 3), uv)


# Most parts are in many pictures. Each is kept beside its meshes, so that its id is not used again.
_MESHED: dict[int, tuple[Part, dict[str, Mesh]]] = {}


def _meshes(part: Part) -> dict[str, Mesh]:
    if id(part) not in _MESHED:
        _MESHED[id(part)] = part, _meshed(part)
    return _MESHED[id(part)][1]


def _meshed(part: Part) -> dict[str, Mesh]:
    """By surface. A wooden part has burnt edges, and grain on its faces."""
    vertices, listed = part.solid.tessellate(0.002, 0.2)
    points, triangles = np.array([tuple(vertex) for vertex in vertices]), np.array(listed)
    if not part.flat:
        return {part.material.name: Mesh(points, triangles, points[:, :2])}
    plane = part.flat.plane
    axes = np.array([tuple(plane.x_dir), tuple(plane.y_dir)])[
        :: -1 if part.flat.grain == "y" else 1
    ]
    uv = points @ axes.T / surfaces.TEXTURE_MM
    depths = (points @ tuple(plane.z_dir))[triangles]
    is_face = np.ptp(depths, axis=1) < 0.01
    if part.material not in (Material.OAK, Material.PALE_OAK):
        return {part.material.name: Mesh(points, triangles, uv)}
    meshes = {
        part.material.name: Mesh(points, triangles[is_face], uv),
        "edge": Mesh(points, triangles[~is_face], uv),
    }
    if not part.flat.engraving.is_empty:
        ink = part.flat.engraving
        lines = shapely.buffer(scored(ink), _SCORE_WIDTH / 2, join_style="bevel", cap_style="flat")
        meshes["engraving"] = patch(shapely.union_all([filled(ink), *lines]), plane)
    return meshes


def _surface(name: str) -> Description:
    plain = {
        "edge": (0.075, 0.032, 0.013),
        "engraving": surfaces.BURNT,
        "faded": (0.62, 0.58, 0.5),
        "faded edge": (0.33, 0.3, 0.26),
    }
    return surfaces.matt(plain[name]) if name in plain else surfaces.of(Material[name])


def _shape(meshes: list[Mesh], path: Path) -> Description:
    """Mitsuba reads meshes from PLY files."""
    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes])
    corners = np.vstack(
        [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]
    )
    used, corners = np.unique(corners, return_inverse=True)
    vertices = np.vstack([np.hstack([mesh.points, mesh.uv]) for mesh in meshes])[used].astype("<f4")
    faces = np.zeros(corners.size // 3, [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, corners.reshape(-1, 3)
    header = (
        f"ply\nformat binary_little_endian 1.0\nelement vertex {len(vertices)}\n"
        + "".join(f"property float {name}\n" for name in "xyzuv")
        + f"element face {len(faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    )
    path.write_bytes(header.encode() + vertices.tobytes() + faces.tobytes())
    return {"type": "ply", "filename": str(path)}


class _Camera:
    """It stands as near as it can while it still sees all the points."""

    def __init__(self, shot: Shot, points: Any) -> None:
        self._size = width, height = shot.size
        self.back = np.array(shot.towards_camera) / np.linalg.norm(shot.towards_camera)
        self.right = np.cross(shot.up, self.back) / np.linalg.norm(np.cross(shot.up, self.back))
        self.up = np.cross(self.back, self.right)
        self._focal = width / 2 / math.tan(math.radians(_FIELD_OF_VIEW / 2))
        room = np.array([width - 2 * (_LABEL_MARGIN if shot.labels else 40), height * 0.9])
        distance = 5 * np.ptp(points, axis=0).max()
        self.eye = points.mean(axis=0) + distance * self.back
        for _ in range(12):
            pixels = self.pixels(points)
            x, y = (
                (pixels.min(axis=0) + pixels.max(axis=0) - shot.size) / 2 * distance / self._focal
            )
            further = distance * ((np.ptp(pixels, axis=0) / room).max() - 1) * 0.7
            self.eye += x * self.right - y * self.up + further * self.back
            distance += further

    def pixels(self, points: Any) -> Any:
        x, y, z = np.array([self.right, self.up, self.back]) @ (np.array(points) - self.eye).T
        return np.array([-x / z, y / z]).T * self._focal + np.array(self._size) / 2

    def sensor(self, samples: int) -> Description:
        view = mitsuba.ScalarTransform4f().look_at(
            *(list(v) for v in (self.eye, self.eye - self.back, self.up))
        )
        width, height = self._size
        return {
            "type": "perspective",
            "fov": _FIELD_OF_VIEW,
            "far_clip": 1e5,
            "to_world": view,
            "sampler": {"type": "multijitter", "sample_count": samples},
            "film": {
                "type": "hdrfilm",
                "width": width,
                "height": height,
                "pixel_format": "rgba",
                "rfilter": {"type": "tent"},
            },
        }


def _even_light(camera: _Camera) -> dict[str, Description]:
    """A white sky, and a lamp over the camera's shoulder that reaches inside the box."""
    direction = -(camera.back + 0.22 * camera.up - 0.15 * camera.right)
    return {
        "sky": {"type": "constant", "radiance": surfaces.rgb((0.6, 0.6, 0.6))},
        "lamp": {
            "type": "directional",
            "direction": list(direction),
            "irradiance": surfaces.rgb((2, 2, 2)),
        },
    }


def _in_view(part: Part, camera: _Camera, scene: Any) -> Any:
    """A pixel that really shows the part, near the middle of all those that do."""
    corners = np.vstack([mesh.points[mesh.triangles] for mesh in _meshes(part).values()])
    areas = np.linalg.norm(np.cross(*(corners[:, n] - corners[:, 0] for n in (1, 2))), axis=1)
    random = np.random.default_rng(1)
    chosen = corners[random.choice(len(corners), 1500, p=areas / areas.sum())]
    seen = []
    for point in np.einsum("nc,ncx->nx", random.dirichlet((1, 1, 1), len(chosen)), chosen):
        distance = np.linalg.norm(point - camera.eye)
        ray = mitsuba.Ray3f(camera.eye.tolist(), ((point - camera.eye) / distance).tolist())
        if abs(scene.ray_intersect(ray).t - distance) < 0.1:
            seen.append(point)
    if not seen:
        raise KitError(f"a picture has a label for {part.name}, but does not show it")
    pixels = camera.pixels(seen)
    return pixels[np.linalg.norm(pixels - np.median(pixels, axis=0), axis=1).argmin()]


def _label(picture: Image.Image, labels: dict[str, Any]) -> None:
    """In a column at each side, in the order of what they point to."""
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(FONT, 21)
    by_x = sorted(labels, key=lambda words: labels[words][0])
    on_left = sum(labels[words][0] < picture.width / 2 for words in by_x)
    for side, column in ((-1, by_x[:on_left]), (1, by_x[on_left:])):
        y = 0.0
        for words in sorted(column, key=lambda words: labels[words][1]):
            target_x, target_y = labels[words]
            y = max(y + 30, target_y - 12)
            x = picture.width / 2 + side * (picture.width / 2 - _LABEL_MARGIN + 20)
            pen.line((x, y, target_x, target_y), PAPER, 3)
            pen.line((x, y, target_x, target_y), INK, 1)
            pen.circle((target_x, target_y), 4, INK, PAPER)
            anchor = "lm" if side > 0 else "rm"
            pen.text((x + side * 6, y), words, INK, font, anchor, stroke_width=3, stroke_fill=PAPER)


def _fingerprint(shot: Shot, by_surface: dict[str, list[Mesh]]) -> str:
    """Of everything that decides how the picture looks."""
    view = (shot.towards_camera, shot.up, shot.labels, shot.framed, shot.size, shot.samples)
    digest = hashlib.sha256(repr((*view, list(by_surface))).encode())
    for name in ("studio.py", "surfaces.py", "portrait.py", "screen.png"):
        digest.update(Path(__file__).with_name(name).read_bytes())
    meshes = [mesh for listed in by_surface.values() for mesh in listed]
    for mesh in meshes + [mesh for mesh, _ in shot.glowing]:
        digest.update(np.hstack([mesh.points, mesh.uv]).round(3).tobytes())
    return digest.hexdigest()


def render(shot: Shot, path: Path) -> None:
    """Tracing is slow, so a picture that has not changed is kept from the last build."""
    by_surface: dict[str, list[Mesh]] = defaultdict(list)
    for part in shot.parts:
        for name, mesh in _meshes(part).items():
            by_surface[name].append(mesh)
    for part in shot.faded:
        for name, mesh in _meshes(part).items():
            is_pale = name in ("OAK", "PALE_OAK", "OPAL", "GREY")
            by_surface["faded" if is_pale else "faded edge"].append(mesh)
    kept = _KEPT / f"{_fingerprint(shot, by_surface)}.jpg"
    for folder in (_KEPT, path.parent):
        folder.mkdir(parents=True, exist_ok=True)
    if not kept.exists():
        _traced(shot, by_surface).save(kept, quality=85, optimize=True)
    shutil.copy(kept, path)


def _traced(shot: Shot, by_surface: dict[str, list[Mesh]]) -> Image.Image:
    by_name = {part.name: part for part in shot.parts + shot.faded}
    framed = (
        (_meshes(by_name[name]).values() for name in shot.framed)
        if shot.framed
        else by_surface.values()
    )
    camera = _Camera(shot, np.vstack([mesh.points for meshes in framed for mesh in meshes]))
    scene = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 4, "hide_emitters": not shot.set_dressing},
        "camera": camera.sensor(shot.samples),
        **(shot.set_dressing or _even_light(camera)),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, meshes in by_surface.items():
            scene[name] = _shape(meshes, Path(folder) / f"{name}.ply") | {"bsdf": _surface(name)}
        for number, (mesh, radiance) in enumerate(shot.glowing):
            glow = {
                "emitter": {"type": "area", "radiance": radiance, "sampling_weight": 0.02},
                "bsdf": surfaces.matt((0, 0, 0)),
            }
            scene[f"glow {number}"] = _shape([mesh], Path(folder) / f"{number}.ply") | glow
        loaded = mitsuba.load_dict(scene)
    light = np.array(mitsuba.render(loaded))
    paper = (np.array(PAPER) / 255) ** 2.2
    colours = np.clip(light[..., :3] + (1 - light[..., 3:]) * paper, 0, 1) ** (1 / 2.2)
    picture = Image.fromarray((colours * 255).round().astype("uint8"))
    _label(
        picture,
        {words: _in_view(by_name[name], camera, loaded) for words, name in shot.labels.items()},
    )
    return picture
