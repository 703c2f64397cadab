// Sorts and filters the class page's table.
const table = document.getElementById("everyone");
const rows = [...table.tBodies[0].rows];
const chosen = (id) => document.getElementById(id)?.value ?? "";

function filter() {
  for (const row of rows) {
    const inSection = ["", row.dataset.section].includes(chosen("section"));
    row.hidden = !(inSection && ["", ...row.dataset.flags.split(" ")].includes(chosen("flag")));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("shown").value = `${shown} of ${rows.length} shown`;
}

function sort(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const each of heading.parentNode.cells) each.removeAttribute("aria-sort");
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const number = (row) => (Number.isNaN(parseFloat(text(row))) ? -1 : parseFloat(text(row)));
  const compare = heading.classList.contains("n")
    ? (a, b) => number(a) - number(b)
    : (a, b) => text(a).localeCompare(text(b));
  table.tBodies[0].append(...rows.sort((a, b) => sign * compare(a, b)));
}

for (const each of document.querySelectorAll("select")) each.addEventListener("change", filter);
for (const each of table.tHead.rows[0].cells) each.addEventListener("click", () => sort(each));
filter();
