import pytest
from jinja2 import FileSystemBytecodeCache

from shutbox.markup.render import templates


@pytest.fixture(autouse=True, scope="session")
def templates_compiled_once(tmp_path_factory):
    """Every tab has a face of its own, which would compile them all again."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(templates(), "bytecode_cache", cache)
        yield
