<document-content><automatic-styles><style name="s"><text-properties text-line-through-style="solid"/></style></automatic-styles>
<body><spreadsheet>
<table name="Army"><table-column visibility="collapse"/>
<table-row number-rows-repeated="2"><table-cell value-type="float" value="2"/><table-cell><annotation><p>9</p></annotation><p>Hill<s/>men</p></table-cell><table-cell><p>LI*B</p></table-cell><covered-table-cell number-columns-repeated="999"/></table-row></table>
</spreadsheet></body></document-content>
