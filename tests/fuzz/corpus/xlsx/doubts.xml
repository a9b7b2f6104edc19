<worksheet><sheetData>
<row hidden="1"><c><v>4</v></c><c t="s"><v>3</v></c></row>
<row><c s="1"><v>46057</v></c><c s="3" t="s"><v>3</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c></row>
</sheetData></worksheet>
