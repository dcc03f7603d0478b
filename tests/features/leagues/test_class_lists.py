import pytest

from gofish_server.features.leagues.class_lists import read_names
from gofish_server.problems import Invalid

NAMES = ["Ann Lee", "Zoë O'Neil", "Cy Wu"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nZoë O'Neil\nCy Wu",
        "\r\n Ann  Lee \r\n\r\nZoë O'Neil\r\n\r\nCy\u00a0Wu\r\n",
        "Ann Lee\rZoë O'Neil\rCy Wu\r",
        "Ann Lee, Zoë O'Neil, Cy Wu",
        "Ann Lee,\nZoë O'Neil,\nCy Wu",
        "Class 4B:\n1. Ann Lee\n2) Zoë O'Neil\n3 Cy Wu",
        "Class 4B\n\n- Ann Lee\n• Zoë O'Neil\n* Cy Wu",
        "1\tAnn Lee\n2\tZoë O'Neil\n3\tCy Wu",
        "Class 4B, autumn;;\n;;\nNo;SURNAME;First Name\n1;Lee;Ann\n2;O'Neil;Zoë\n;;\n3;Wu;Cy\nTotal;3;",
        'sep=,\nid,pupil_name,notes\n7,Ann Lee,"reads, writes"\n8,"Zoë O\'Neil",\nid,pupil_name,notes\n9,Cy Wu,',
        "```\nName\nAnn Lee,\nZoë O'Neil\nCy Wu\n```",
        "| Name |\n|---|\n| Ann Lee |\n| Zoë O'Neil |\n| Cy Wu |",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_list_is_read_however_it_was_typed_or_saved(text, encoding):
    assert read_names(text.encode(encoding)) == NAMES


def test_comma_under_a_lone_heading_is_part_of_the_name():
    assert read_names(b"Name\nLee, Ann\nWu, Cy") == ["Lee, Ann", "Wu, Cy"]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"Lee, Ann\nWu, Cy", "Line 1 has several parts"),
        ("Zoë\nAnn".encode("cp1252"), "not in UTF-8"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"Name\n\n", "no names"),
        (b"Name,Year\nAnn,4B\n,4B", "Line 3 has nothing"),
        (b"Ann\n" + b"x" * 65, "line 2 is longer"),
        (b"Ann\nB\x1bob", "line 2 must not contain"),
    ],
)
def test_list_that_is_unclear_is_refused_with_the_cause(raw, cause):
    with pytest.raises(Invalid, match=cause):
        read_names(raw)
