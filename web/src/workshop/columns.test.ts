import { expect, test } from "vitest";
import { pastedCells } from "./columns";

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
