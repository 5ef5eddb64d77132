import { expect, test } from "vitest";
import { isAHeader, pastedCells } from "./columns";

test.each([
  [
    "Crew\tAda\r\nShip\tWren\r\n",
    [
      ["Crew", "Ada"],
      ["Ship", "Wren"],
    ],
  ],
  [
    "a\t\t\n\tb\t",
    [
      ["a", "", ""],
      ["", "b", ""],
    ],
  ],
  ['"two\nlines"\t"say ""aye"""', [["two lines", 'say "aye"']]],
  ['"Onward!" she said\t"Quite."', [['"Onward!" she said', '"Quite."']]],
])("%j is read cell by cell", (text, cells) => expect(pastedCells(text)).toEqual(cells));

test.each(["Name", "Card", "Card name", "TITLE"])("a row with %s in it is a header", (cell) => {
  expect([isAHeader([cell, "Type"]), isAHeader([`${cell} Shark`, "Crew"])]).toEqual([true, false]);
});
