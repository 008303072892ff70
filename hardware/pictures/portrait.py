"""The finished box on a pub table, in the middle of the turn that screen.png shows."""

from pathlib import Path

import build123d as cad
import mitsuba
import shapely

from firmware_bridge.pico.show import FACES
from hardware import components as bought
from hardware.boards import dice
from hardware.case import box, face
from hardware.case.part import Material, Part, Step, disc, plane_of, shifted
from hardware.dimensions import Dimensions
from hardware.pictures import surfaces
from hardware.pictures.studio import Mesh, Shot, patch
from hardware.pictures.surfaces import Description, rgb

_LOWERED = (2, 9)
_LIT_FACES = (0, 3, 0, 5, 0)
_WOODEN_DIE = 16


def _glowing(size: Dimensions) -> list[tuple[Mesh, Description]]:
    (x, y), (width, height) = size.picture_middle, size.options.screen.picture
    picture = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    glass = plane_of(size.face.moved(out=-size.ply - bought.GASKET))
    screenshot = {"type": "bitmap", "filename": str(Path(__file__).with_name("screen.png"))}
    pips = shapely.MultiPoint(
        [
            dice.grid_point(die_x, int(key))
            for die_x, number in zip(dice.DIE_XS, _LIT_FACES, strict=True)
            for key in FACES[number]
        ]
    ).buffer(face.PIP_DIAMETER / 2)
    opal = plane_of(size.face.moved(size.dice_up, bought.OPAL))
    return [(patch(picture, glass), screenshot), (patch(pips, opal), rgb((2.2, 1.25, 0.35)))]


def _wooden_die(size: Dimensions, x: float, along: float, turn: float, faces: str) -> list[Part]:
    """`faces` are its top, its front and its right."""
    half = _WOODEN_DIE / 2
    place = shifted(plane_of(size.tray), (x, along), bought.BAIZE + half).location * cad.Rot(
        0, 0, turn
    )
    cube = cad.fillet(cad.Box(*[_WOODEN_DIE] * 3).edges(), 1.8)
    pips = [
        disc(
            plane,
            (4.2 * ((int(key) - 1) % 3 - 1), 4.2 * ((int(key) - 1) // 3 - 1)),
            2.9,
            0,
            half + 0.05,
        )
        for plane, number in zip((cad.Plane.XY, cad.Plane.XZ, cad.Plane.YZ), faces, strict=True)
        for key in FACES[int(number)]
    ]
    return [
        Part("die", place * cube, Material.OPAL, Step.CLOSE),
        Part("pips", place * cad.Compound(pips), Material.BLACK, Step.CLOSE),
    ]


def _pub() -> dict[str, Description]:
    place = mitsuba.ScalarTransform4f
    table = surfaces.wood((0.035, 0.014, 0.006))
    table["diffuse_reflectance"]["to_uv"] = place().scale([7, 7, 1])
    return {
        "table": {"type": "rectangle", "to_world": place().scale(2500), "bsdf": table},
        "room": {"type": "constant", "radiance": rgb((0.36, 0.32, 0.27))},
        "lamp": {
            "type": "rectangle",
            "to_world": place().look_at([-450, -520, 950], [0, 170, 80], [0, 0, 1]).scale(230),
            "emitter": {"type": "area", "radiance": rgb((21, 18.5, 15))},
        },
    }


def shot(size: Dimensions) -> Shot:
    parts = [part for part in box.build(size, _LOWERED).parts if part.name != "power lead"]
    parts += _wooden_die(size, -62, 66, 20, "421") + _wooden_die(size, -28, 78, -12, "653")
    return Shot(
        parts,
        (0.46, -1, 0.56),
        size=(1300, 1100),
        samples=144,
        set_dressing=_pub(),
        glowing=_glowing(size),
    )
