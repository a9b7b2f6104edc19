<worksheet><cols><col min="3" max="3" hidden="1"/></cols><sheetData>
<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>
<row><c r="B3"><v>4</v></c><c t="inlineStr"><is><t>Left</t></is></c><c t="s"><v>3</v></c><c><f>B3*15</f></c></row>
<row><c r="B4"><v>2</v></c><c t="str"><v>Right</v></c></row>
</sheetData><mergeCells><mergeCell ref="D3:D4"/></mergeCells></worksheet>
