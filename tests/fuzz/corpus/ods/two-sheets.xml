<document-content><automatic-styles><style name="s"><text-properties text-line-through-style="solid"/></style></automatic-styles>
<body><spreadsheet>
<table name="Army"><table-column visibility="collapse"/>
<table-row number-rows-repeated="2"><table-cell value-type="float" value="2"/><table-cell><annotation><p>9</p></annotation><p>Hill<s/>men</p></table-cell><table-cell><p>LI*B</p></table-cell><covered-table-cell number-columns-repeated="999"/></table-row></table>
<table name="Other"><table-row><table-cell number-rows-spanned="2"><p>1 General</p></table-cell></table-row><table-row visibility="filter"><table-cell date-value="2026-02-04"/><table-cell style-name="s"><p>ENG</p></table-cell></table-row></table>
</spreadsheet></body></document-content>
