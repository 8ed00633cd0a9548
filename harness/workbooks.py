"""Workbooks: a few that LibreOffice saved, and one of them with other cells."""

import io
import zipfile
from pathlib import Path

SAVED = Path(__file__).with_name("spreadsheets")


def workbook(cells):
    """An .xlsx file with these texts, by their places such as `B2`."""
    rows = "".join(
        f'<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for place, text in cells.items()
    )
    sheet = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    made = io.BytesIO()
    with (
        zipfile.ZipFile(SAVED / "teams.xlsx") as old,
        zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, sheet if name == "xl/worksheets/sheet1.xml" else old.read(name))
    return made.getvalue()
