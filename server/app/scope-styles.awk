# Usage: awk -v scope=SELECTOR -v taken='KEYFRAMES...' [-v still=1] -f scope-styles.awk <minified.css
# Puts the scope before each selector, so that a game's styles reach nothing but its own part of a page. Fails on
# what cannot be kept in. With `still`, keyframes are left out, as their names are the whole page's.

function fail(mistake) {
  print mistake >"/dev/stderr"
  exit 1
}

function scoped(selector) {
  if (selector ~ /^((html|body|:root)([^A-Za-z0-9_-]|$)|[+~&])/)
    fail("the selector `" selector "` reaches outside the game's own part of the page")
  return scope " " selector
}

function open_block(   name, i, list) {
  inside = 1
  if (head ~ /^@keyframes /) {
    name = substr(head, 12)
    if (index(" " taken " ", " " name " ")) fail("the page has its own `@keyframes " name "`: choose another name")
    is_dropped = still
    if (!still) printf "%s{", head
  } else if (head ~ /^@(media|supports|container)/) {
    inside = 0
    printf "%s{", head
  } else if (head ~ /^@/) {
    fail("`" head "` would hold for the whole page")
  } else {
    for (i = 1; i <= count; i++) list = list scoped(selectors[i]) ","
    printf "%s%s{", list, scoped(head)
  }
  head = ""
  count = 0
}

{ text = text $0 }

END {
  for (at = 1; at <= length(text); at++) {
    letter = substr(text, at, 1)
    if (letter == "\\") letter = letter substr(text, ++at, 1)
    is_plain = !quote
    if (letter == quote) quote = ""
    else if (!quote && (letter == "\"" || letter == "'")) quote = letter
    if (is_plain) brackets += (letter == "(") - (letter == ")")

    if (inside) {
      if (!is_dropped) printf "%s", letter
      if (is_plain) inside += (letter == "{") - (letter == "}")
      if (!inside) is_dropped = 0
    } else if (!is_plain || brackets) head = head letter
    else if (letter == "{") open_block()
    else if (letter == "}") printf "}"
    else if (letter == ";" && head ~ /^@charset/) head = ""
    else if (letter == ";") fail("`" head "` would hold for the whole page")
    else if (letter == "," && head !~ /^@/) {
      selectors[++count] = head
      head = ""
    } else head = head letter
  }
}
