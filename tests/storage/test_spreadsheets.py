"""Files as Excel, LibreOffice, Numbers and Google Sheets save them."""

import io
import struct
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.tables.importing import plan_import
from sheetapp.storage.disk import FileError
from sheetapp.storage.spreadsheets import read_grids
from tests.core.tables.arms import ARMS, Arm

ROWS = [Arm("Épée", bonus=1), Arm("D’Arcy; bow", "ranged", True, -2)]
CELLS = [
    ["Arm", "Kind", "Magic", "Bonus"],
    ["Épée", "Melee", False, 1],
    [],
    [ROWS[1].name, "Ranged", True, -2],
]
COMMAS = "Arm,Kind,Magic,Bonus\r\nÉpée,Melee,FALSE,1\r\nD’Arcy; bow,Ranged,TRUE,-2"
SEMICOLONS = 'Arm;Kind;Magic;Bonus\r\nÉpée;Melee;FAUX;1,00\r\n"D’Arcy; bow";Ranged;VRAI;-2,00\r\n'
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(sheets, more=""):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}" t="{"b" if isinstance(value, bool) else "n"}"><v>{+value}</v></c>'

    def sheet(rows):
        lines = "".join(
            f'<row r="{n}">{"".join(map(cell, (f"{c}{n}" for c in "BCDE"), row))}</row>'
            for n, row in enumerate(rows, 2)
        )
        return f'<worksheet xmlns="{_MAIN}"><sheetData>{lines}{more}</sheetData></worksheet>'

    def links(*targets):
        each = (
            f'<Relationship Id="r{i}" Type="{_RELATIONS}/{t}" Target="{p}"/>'
            for i, (t, p) in enumerate(targets)
        )
        return f'<Relationships xmlns="{_PACKAGE}">{"".join(each)}</Relationships>'

    listed = "".join(
        f'<sheet name="{n}" sheetId="{i + 1}" r:id="r{i}"/>' for i, n in enumerate(sheets)
    )
    book = f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
    parts = {f"worksheets/{i}.xml": sheet(rows) for i, rows in enumerate(sheets.values())}
    return zipped(
        {
            "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
            "xl/workbook.xml": book,
            "xl/_rels/workbook.xml.rels": links(*(("worksheet", path) for path in parts)),
            **{f"xl/{path}": text for path, text in parts.items()},
        }
    )


def ods(rows, more=""):
    def cell(value):
        if isinstance(value, bool):
            kind = f'"boolean" office:boolean-value="{str(value).lower()}"'
        else:
            kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{value}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="1020"/>'
    lines = "".join(
        f"<table:table-row>{''.join(map(cell, r))}{padding}</table:table-row>" for r in rows
    )
    rest = (
        f'<table:table-row table:number-rows-repeated="1048000">{more or padding}</table:table-row>'
    )
    table = f'<table:table table:name="Sheet1">{lines}{rest}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_ODF}>{body}</office:document-content>",
        }
    )


def read(folder, data):
    (path := folder / "rows").write_bytes(data)
    return plan_import(ARMS, (), read_grids(path), "Arms")


SAVED = {
    "Excel, CSV UTF-8": COMMAS.encode("utf-8-sig"),
    "Excel, CSV": COMMAS.encode("cp1252"),
    "Excel in French, CSV": SEMICOLONS.encode("cp1252"),
    "Excel, Unicode text": COMMAS.replace(",", "\t").encode("utf-16"),
    "Excel, workbook": xlsx({"Sheet1": CELLS}),
    "LibreOffice, UTF-16": SEMICOLONS.encode("utf-16-le"),
    "LibreOffice, workbook": ods(CELLS),
    "Numbers, CSV with its table's name": f"Table 1\r\n{COMMAS}\r\n,,,\r\n,,,".encode(),
    "Numbers, workbook": xlsx(
        {"Export Summary": [["Table Name"]], "Sheet 1": [["Table 1"], *CELLS]}
    ),
    "Google Sheets, CSV": COMMAS.replace("-", "−").encode(),
    "Google Sheets, TSV": COMMAS.replace(",", "\t").encode(),
    "A workbook of several tables": xlsx({"Shields": CELLS[:2], "Arms": CELLS}),
}


@pytest.mark.parametrize("program", SAVED)
def test_every_program_gives_the_same_rows(tmp_path, program):
    done = read(tmp_path, SAVED[program])
    assert (done.rows, done.refused) == (ROWS, [])


def test_a_workbooks_refused_row_has_the_number_that_its_user_sees(tmp_path):
    done = read(tmp_path, xlsx({"Sheet1": [*CELLS, ["Axe", "Melee", False, 0.5]]}))
    assert list(map(str, done.refused)) == ["Row 6, Axe: Bonus: “0.5” is not a whole number."]


def test_a_formulas_error_is_not_taken_for_an_empty_cell(tmp_path):
    cells = '<c r="B9" t="inlineStr"><is><t>Axe</t></is></c><c r="E9" t="e"><v>#REF!</v></c>'
    done = read(tmp_path, xlsx({"Sheet1": CELLS}, f'<row r="9">{cells}</row>'))
    assert list(map(str, done.refused)) == ["Row 9, Axe: Bonus: “#REF!” is not a whole number."]


def understated(data):
    """The archive, saying that its last part is small."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", 100) + data[at + 4 :]


_FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
_REPEATED = '<table:table-cell office:value-type="float" office:value="1"/>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx({"S": CELLS}, " " * 21_000_000), "unpacks to more than 20 MB"),
        (lambda: understated(xlsx({"S": CELLS}, " " * 21_000_000)), "damaged"),
        (lambda: xlsx({"S": CELLS}, _FAR), "as far as row 1,048,576"),
        (lambda: ods(CELLS, _REPEATED), "20,000 rows at most"),
        (lambda: b"x" * 20_000_001, "20 MB at most"),
        (lambda: zipped({"Index/Document.iwa": "Numbers"}), "Save it as .xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "has a password"),
        (lambda: xlsx({"S": CELLS})[:300], "damaged"),
    ],
    ids=range(8),
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(tmp_path, make, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, make())


@given(
    st.sampled_from(["Excel, workbook", "LibreOffice, workbook"]),
    st.integers(4),
    st.integers(0, 255),
)
def test_a_damaged_workbook_is_read_whole_or_refused(tmp_path, program, at, byte):
    data = bytearray(SAVED[program])
    data[max(4, at % len(data))] = byte
    try:
        assert read(tmp_path, bytes(data)).rows == ROWS
    except FileError as error:
        assert "workbook" in error.cause
