"""Names sort as the box's language sorts them. These orders are those of ICU's collator."""

import pytest

from engine.language import speak
from engine.language.alphabet import alphabetical

EVERYWHERE = [
    "Adam Ädam Ægir Agnes Åsa Zoe Zoë Zoey",
    "ann Ann ANN Anna bob Cy",
    "Eli Élise Emil Émile Eve Ève",
    "Helene Helène Hélene Hélène",
    "Lukas Łukasz Luke Oda Øda Ödön Otto",
    "!Zed +Ann 007 Ann Jo! Jo+ Jo2 Joan",
    "Strasse Straße Strauss",
    "Jo Jo-Ann Joan O'Hara O’Neil Oakes",
    "Zed Άννα Βάσω Ωρίων Анна Ёж Ефим Иона Йода Яна 王",
]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        *((code, names) for code in ("en", "de", "es", "fr", "nl") for names in EVERYWHERE),
        ("es", "Nuria Ñaki Óscar Pena Penz Peña"),
        ("fr", "Ñaki Nuria Óscar Pena Peña Penz"),
    ],
)
def test_the_order_of_names(code, names):
    speak(code)
    backwards = names.split()[::-1]
    assert sorted(backwards, key=alphabetical) == names.split()


def test_a_space_comes_before_any_letter():
    assert sorted(["Anna", "Ann B", "Ann"], key=alphabetical) == ["Ann", "Ann B", "Anna"]
