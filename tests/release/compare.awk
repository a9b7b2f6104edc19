# SPDX-License-Identifier: MIT
#
# Usage: awk -f compare.awk side=old RECORDED side=new TRANSCRIPT
# Prints the first difference in each case that README.md does not allow, and exits 1 if there is one.
#
# A block is a run of lines: a case's standard output, its messages, or one file. Its key is
# (side, case number, name), and its lines are text[key, 1] to text[key, size[key]].

function append(name,    key) {
  key = side SUBSEP cases[side] SUBSEP name
  text[key, ++size[key]] = substr($0, 3)
}

/^\$ / { call[side, ++cases[side]] = substr($0, 3) }
/^status / { status[side, cases[side]] = $2 }
/^\| / { append("/output") }
/^! / { append("/messages") }
/^> / { append(file) }
/^file / {
  file = substr($0, 6)
  written[side, cases[side], file]
  files[side, cases[side], ++n_files[side, cases[side]]] = file
}

function quote(value) {
  return "'" value "'"
}

# Splits a CSV record at the commas outside quotes. The fields keep their quotes.
function split_csv(record, fields,    n) {
  split("", fields)
  for (record = record ","; match(record, /^("[^"]*"|[^",])*,/); record = substr(record, RLENGTH + 1))
    fields[++n] = substr(record, 1, RLENGTH - 1)
  return n
}

# Fills cells[row, column] from a block, with the header as row 1 and a row's width in column 0.
# Returns the number of rows.
function read_table(key, is_csv, cells,    line, record, fields, rows, column) {
  for (line = 1; line <= size[key]; line++) {
    record = text[key, line]
    while (is_csv && gsub(/"/, "&", record) % 2 && line < size[key])
      record = record "\n" text[key, ++line]
    if (is_csv)
      sub(/\r$/, "", record)
    cells[++rows, 0] = is_csv ? split_csv(record, fields) : split(record, fields, "\t")
    for (column = 1; column <= cells[rows, 0]; column++)
      cells[rows, column] = fields[column] "" # a string, so that 7.50 is not 7.5
  }
  return rows + 0
}

# The first recorded column in which two rows differ, or 0. place[] maps old columns to new.
function differing_column(old, old_row, new, new_row, place,    column) {
  for (column = 1; column <= old[1, 0]; column++)
    if (old[old_row, column] != new[new_row, place[column]])
      return column
  return 0
}

# Each compare_ function returns the first difference, or "" if there is none.

# The recorded columns and rows must all be there, in order.
function compare_tables(old_key, new_key, is_csv,
                        old, new, old_rows, new_rows, place, column, at, row, first) {
  old_rows = read_table(old_key, is_csv, old)
  new_rows = read_table(new_key, is_csv, new)
  for (column = 1; column <= old[1, 0]; column++) {
    while (++at <= new[1, 0] && new[1, at] != old[1, column]) {}
    if (at > new[1, 0])
      return "the column " quote(old[1, column]) " is missing or out of order"
    place[column] = at
  }
  for (row = 2; row <= new_rows; row++)
    if (new[row, 0] != new[1, 0])
      return "row " row - 1 " has " new[row, 0] " fields, but the header has " new[1, 0]

  at = 1
  for (row = 2; row <= old_rows; row++) {
    first = at + 1
    while (++at <= new_rows && differing_column(old, row, new, at, place)) {}
    if (at <= new_rows)
      continue
    if (first > new_rows)
      return "row " row - 1 " (" old[row, 1] ") is missing"
    column = differing_column(old, row, new, first, place)
    return "row " row - 1 " (" old[row, 1] ") is changed or missing: " old[1, column] " was " \
      quote(old[row, column]) ", and is " quote(new[first, place[column]])
  }
  return ""
}

# The recorded lines must all be there, in order, and with no others unless may_add is set.
function compare_lines(old_key, new_key, may_add,    line, at, first) {
  for (line = 1; line <= size[old_key]; line++) {
    first = ++at
    while (may_add && at <= size[new_key] && text[new_key, at] != text[old_key, line])
      at++
    if (at > size[new_key] || text[new_key, at] != text[old_key, line])
      return "line " line " was " quote(text[old_key, line]) ", and is " \
        (first > size[new_key] ? "missing" : quote(text[new_key, first]))
  }
  if (!may_add && at < size[new_key])
    return "line " at + 1 " is added: " quote(text[new_key, at + 1])
  return ""
}

function compare_file(number, name,    old_key, new_key) {
  old_key = "old" SUBSEP number SUBSEP name
  new_key = "new" SUBSEP number SUBSEP name
  if (!(new_key in written))
    return "it is not written"
  if (name ~ /\.csv$/)
    return compare_tables(old_key, new_key, 1)
  return compare_lines(old_key, new_key, name ~ /\.(txt|md|bbcode|ros|cat|gst)$/)
}

# Whether a row of the new output starts with the file's name.
function is_announced(number, name,    key, line) {
  key = "new" SUBSEP number SUBSEP "/output"
  for (line = 2; line <= size[key]; line++)
    if (index(text[key, line] "\t", name "\t") == 1)
      return 1
  return 0
}

function compare_case(number,    difference, i, name) {
  if (call["old", number] != call["new", number])
    return "the recording has " quote(call["old", number]) " here, and the run " quote(call["new", number])
  if (status["old", number] != status["new", number])
    return "the exit status was " status["old", number] ", and is " status["new", number]
  difference = compare_tables("old" SUBSEP number SUBSEP "/output", "new" SUBSEP number SUBSEP "/output", 0)
  if (difference != "")
    return difference
  for (i = 1; i <= n_files["old", number]; i++) {
    name = files["old", number, i]
    if ((difference = compare_file(number, name)) != "")
      return name ": " difference
  }
  for (i = 1; i <= n_files["new", number]; i++) {
    name = files["new", number, i]
    if (!(("old", number, name) in written) && !is_announced(number, name))
      return name ": it is a new file, and no row names it"
  }
  return ""
}

function report(number, difference,    key, line) {
  print "legio-cli " call[number <= cases["old"] ? "old" : "new", number]
  print "  " difference
  key = "new" SUBSEP number SUBSEP "/messages"
  for (line = 1; line <= size[key]; line++)
    print "  stderr: " text[key, line]
}

END {
  if (!cases["old"]) {
    print "Nothing is recorded."
    exit 1
  }
  for (n = 1; n <= cases["old"] || n <= cases["new"]; n++)
    if ((found = compare_case(n)) != "") {
      report(n, found)
      failed = 1
    }
  exit failed
}
