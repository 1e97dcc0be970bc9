import { describe, expect, it } from "vitest";
import { describeNote } from "../../../src/formats/quiz/maker/write-questions.js";
import { ENGLISH } from "../../../src/text/language.js";
import { quizIn, read, summarise } from "./summary.js";
import { makeWorkbook } from "./workbook.js";

const PETS = ["Barks? cat | +dog | hen", "Clucks? cat | dog | +hen"];
const pets = (headings: string, first: string, second: string) =>
  `${headings}\nBarks?,cat,dog,hen,${first}\nClucks?,cat,dog,hen,${second}\n`;

describe("a sheet's headings", () => {
  it.each([
    "Question,Option 1,Option 2,Option 3,Correct Answer",
    "question_text,choiceA,choiceB,choiceC,correctOption",
    "Q,A,B,C,Key",
    "Question,Answer,Answer,Answer,Correct",
    "Pregunta,Opción A,Opción B,Opción C,Respuesta correcta",
    "Énoncé,Réponse 1,Réponse 2,Réponse 3,Bonne réponse",
    "Frage,Antwort A,Antwort B,Antwort C,Lösung",
    "Questão,Alternativa A,Alternativa B,Alternativa C,Gabarito",
    "السؤال,الخيار 1,الخيار 2,الخيار 3,الإجابة الصحيحة",
    "Question,first,second,third,Answer",
    "Item,Option 1,Option 2,Option 3,Answer",
    "",
  ])("may be %j", async (headings) => {
    expect(await summarise(pets(headings, "b", "C"))).toEqual(PETS);
  });

  it.each([
    ["English\tFrench", undefined, ["English =French", "dog =chien", "1 maybeHeading"]],
    ["English\tFrench", "heading=yes", ["dog =chien"]],
    ["cat\tchat", "heading=no", ["cat =chat", "dog =chien"]],
    ["Cat?\tchat", undefined, ["Cat? =chat", "dog =chien"]],
    ["Legs of a cat\t4", undefined, ["Legs of a cat #4", "dog =chien"]],
  ])("never become a question in silence: %j with %s", async (first, columns, expected) => {
    expect(await summarise(`${first}\ndog\tchien`, { columns })).toEqual(expected);
  });

  it("may be in an unknown language, and are then named in a note", async () => {
    const sheet = pets("Kysymys,Eka,Toka,Kolmas,Oikea", "2", "3");
    expect(await summarise(sheet)).toEqual([...PETS, "1 heading"]);
  });

  it("give each question its explanation, hint, points and picture", async () => {
    const { title, questions } = await quizIn(
      "Farm animals\n\nId,Topic,Question,Answer,Explanation,Hint,Points,Image\n7,Pets,Barks?,dog,It does.,Woof,2,https://example.org/a.png",
    );
    expect(title).toBe("Farm animals");
    expect(questions).toEqual([
      {
        kind: "typed",
        position: { unit: "row", number: 4 },
        prompt: [
          "Barks?",
          expect.objectContaining({ tag: "br" }),
          { kind: "picture", src: "https://example.org/a.png", alt: "Picture" },
        ],
        answers: ["dog"],
        explanation: ["It does."],
        hints: [["Woof"]],
        points: 2,
      },
    ]);
  });
});

describe("a sheet's keys", () => {
  it.each([
    ["2", "3"],
    ["2.0", "3.0"],
    ["dog", "HEN"],
    ["B)", "(c)"],
    ["B. dog", "C) hen"],
    ["Option B", "option_c"],
    ["ب", "ج"],
    ["b", "hen"],
  ])("may be %j and %j", async (first, second) => {
    expect(await summarise(pets("Question,A,B,C,Answer", first, second))).toEqual(PETS);
  });

  it.each([
    ["the headings count from 0", pets("question,option0,option1,option2,answer", "1", "2"), PETS],
    ["a key is 0", pets("Question,A,B,C,Answer", "1", "0"), [PETS[0], "Clucks? +cat | dog | hen"]],
    [
      "some numbers are no place",
      "Q,A,B,C,Key\n1+1,3,1,2,2\n4+4,8,9,7,8",
      ["1+1 3 | 1 | +2", "4+4 +8 | 9 | 7"],
    ],
    [
      "some numbers are no option",
      "Q,A,B,C,Key\n1+1,2,1,3,1\n4+4,9,8,7,2",
      ["1+1 +2 | 1 | 3", "4+4 9 | +8 | 7"],
    ],
    ["both readings agree", "Q,A,B,Key\n1+1,1,2,2", ["1+1 1 | +2"]],
    [
      "a letter is also an option",
      "Q,A,B,Key\n_ owl,an,a,an\n_ cat,the,a,a",
      ["_ owl +an | a", "_ cat the | +a"],
    ],
    ["case tells options apart", "Q,A,B,Key\nCobalt?,CO,Co,Co", ["Cobalt? CO | +Co"]],
    [
      "several are right",
      pets("Q,A,B,C,Key", '"A, B"', "AC"),
      ["Barks? +cat & +dog & hen", "Clucks? +cat & dog & +hen"],
    ],
    ["one fits nothing", pets("Q,A,B,C,Key", "B", "E"), [PETS[0], "3! badKey"]],
    ["one is missing", pets("Q,A,B,C,Key", "B", ""), [PETS[0], "3! noKey"]],
    [
      "one names an empty option",
      "Q,A,B,C,Key\nOne?,x,,z,C\nTwo?,x,,z,B",
      ["One? x | +z", "3! badKey"],
    ],
    [
      "a wrong number is among texts",
      "Q,A,B,Key\n2+2,4,5,4\n3+3,6,7,6\n4+4,8,9,2",
      ["2+2 +4 | 5", "3+3 +6 | 7", "4! badKey"],
    ],
    [
      "the answer is never an option",
      "Question,Option 1,Option 2,Answer\nBarks?,cat,hen,dog\nMoos?,cat,hen,cow",
      ["Barks? +dog | cat | hen", "Moos? +cow | cat | hen"],
    ],
    [
      "the first option's heading is misspelt",
      pets("Question,Optoin A,Option B,Option C,Answer", "B", "A"),
      ["Barks? +dog | hen", "3! badKey"],
    ],
    [
      "the headings leave out a number",
      pets("Question,Option 1,Option 3,Option 4,Answer", "3", "4"),
      PETS,
    ],
    [
      "they fill two columns of one heading",
      pets("Question,A,B,C,Correct,Correct", "B,A", "C"),
      ["Barks? +cat & +dog & hen", PETS[1]],
    ],
    [
      "a comma may part thousands",
      'Q,A,B,Key\nPaws?,4,2,4\nGrams in a kilo?,1,1000,"1,000"',
      ["Paws? +4 | 2", "3! badKey"],
    ],
    ["a star marks the option", "Barks?,cat,*dog,hen\nClucks?,cat,dog,*hen", PETS],
  ])("are read by the whole column when %s", async (_, sheet, expected) => {
    expect(await summarise(sheet)).toEqual(expected);
  });
});

describe("a sheet's layout", () => {
  const BLOOKET =
    '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n';

  it.each([
    [
      "Blooket's",
      `${BLOOKET}1,1+1,2,1,,,20,1\n2,Odd?,3,2,1,,20,"1,3"\n3,x+1=3,2,x=2,,,60,,,typing\n4,,,,,,20,\n5,,,,,,,`,
      ["1+1 +2 | 1", "Odd? +3 | 2 | +1", "x+1=3 =2 | x=2"],
    ],
    [
      "Blooket's with no headings",
      "1,Barks?,cat,dog,hen,,20,2\n2,Clucks?,cat,dog,hen,,30,3\n3,,,,,,,",
      PETS,
    ],
    [
      "Gimkit's",
      "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n1+1,2,1,3\nBarks?,dog,,",
      ["1+1 +2 | 1 | 3", "Barks? =dog"],
    ],
    [
      "Quizizz's",
      'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link\n"Text of the question\n\n(required)",Question Type,Text for option 1,Text for option 2,,The correct option,,\nOdd?,Checkbox,one,two,three,"1,3",20,\nBarks?,Fill-in-the-Blank,dog,hound,,,20,\nLike it?,Poll,yes,no,,,20,',
      ["Odd? +one & two & +three", "Barks? =dog | hound", "5! essay"],
    ],
    [
      "two columns",
      "2 x 3\t6\nchien\tdog\nvrai\ttrue\nBond\t007",
      ["2 x 3 #6", "chien =dog", "vrai =true", "Bond =007"],
    ],
    [
      "statements",
      "Dogs bark.;VRAI\nHens bark.;faux",
      ["Dogs bark. +True | False", "Hens bark. True | +False"],
    ],
    ["a tolerance", "Question;Answer;Tolerance\nPi?;3,14;0,01", ["Pi? #3.14 ±0.01"]],
    [
      "an id and a category first",
      "P1,Pets,Barks?,cat,dog,hen,b\nP2,Pets,Clucks?,cat,dog,hen,c",
      PETS,
    ],
    ["the key before the options", "Barks?,B,cat,dog,hen\nClucks?,C,cat,dog,hen", PETS],
    [
      "options out of order",
      "Key,Option C,Option B,Option A,Question\nA,hen,dog,cat,Mews?",
      ["Mews? +cat | dog | hen"],
    ],
    [
      "a first row with words that could be headings",
      "Dogs bark,True,False,Option 1\nHens bark,True,False,Option 2",
      ["Dogs bark +True | False", "Hens bark True | +False"],
    ],
    ["the answer first", "dog\tBarks?\ncow\tMoos?", ["Barks? =dog", "Moos? =cow"]],
    ["a level after the key", pets("", "B,1", "C,2"), PETS],
    [
      "options in one cell",
      "question,answers,correct\nBarks?,cat|dog|hen,dog\nClucks?,A. cat B. dog C. hen,hen",
      PETS,
    ],
    ["options with letters", "Barks?,A) cat,B) dog,C) hen,B\nClucks?,A) cat,B) dog,C) hen,C", PETS],
    [
      "fewer options in a row",
      `${pets("", "B", "C")}Moos?,cow,cat,A`,
      [...PETS, "Moos? +cow | cat"],
    ],
    ["repeated headings", `${pets("Q,A,B,C,Key", "B", "C")}Q,A,B,C,Key`, PETS],
    ["a line that names the separator", "sep=;\nOne, two;three, four", ["One, two =three, four"]],
    [
      "semicolons and decimal commas",
      "Half of 3?;1,5;2,5;A\nHalf of 5?;1,5;2,5;B",
      ["Half of 3? +1,5 | 2,5", "Half of 5? 1,5 | +2,5"],
    ],
    ["Excel's padding", pets("", "b;;", "c;;"), PETS],
    [
      "quotes after a space",
      'Q, A, B, Key\n"Well, who?", "Vale, Ida", Bo, A',
      ["Well, who? +Vale, Ida | Bo"],
    ],
    [
      "stray quotes in pasted cells",
      '"To be\tHamlet\n5" is how long?\tshort',
      ['"To be =Hamlet', '5" is how long? =short', "1 maybeHeading"],
    ],
    [
      "a separator in the last column",
      "Question,Answer\nWho?,Vale, Ida\nBarks?,dog",
      ["Who? =Vale, Ida", "Barks? =dog", "2 extraCells"],
    ],
    [
      "braces and tags",
      "Q,A,B,Key\nEmpty?,{},<b>,A\nSet?,{=x},**y**,B",
      ["Empty? +{} | <b>", "Set? {=x} | +**y**"],
    ],
    [
      "a first question whose options could be headings",
      "Symbol for charge?,Q,I,V,A\nSymbol for mass?,k,m,g,B",
      ["Symbol for charge? +Q | I | V", "Symbol for mass? k | +m | g"],
    ],
    [
      "a first question with no question mark, whose options could be headings",
      "Opposite of left,right,wrong,up,A\nOpposite of in,up,out,on,B",
      ["Opposite of left +right | wrong | up", "Opposite of in up | +out | on"],
    ],
    [
      "feedback that is headed as a wrong option",
      pets("Question,A,B,C,Answer,Incorrect", "B,No", "C,No"),
      PETS,
    ],
    ["the key both ways", pets("Question,A,B,C,Correct,Answer text", "B,dog", "C,hen"), PETS],
    [
      "answers that end as padding does",
      "Question,Answer\nDeclare x,int x;\nLeave,return;",
      ["Declare x =int x;", "Leave =return;"],
    ],
    [
      "a type that says to type, beside options and a key",
      "Question,Type,A,B,Key\nA __ barks,Fill in the blank,cat,dog,B\nMoos?,Text,cow,ox,AB",
      ["A __ barks cat | +dog", "Moos? =cow | ox"],
    ],
    [
      "a type that cannot be played",
      'Question,Type,A,B,Key\nSmallest first,Ordering,dog,ant,"2,1"',
      ["2! otherKind"],
    ],
    [
      "a stray separator that moves an option into the key's place",
      "Q,A,B,Key,Why\nDouble 0,5?,2,1,2,So\nOdd?,one,two,A,C,So\nTwice 4?,8,9,1,So",
      ["Double 0 +5? | 2", "Odd? +one | two", "Twice 4? +8 | 9", "2 extraCells", "3 extraCells"],
    ],
    ["no question in a row", "Question,Answer\n,dog", ["2! noQuestion"]],
  ])("may be %s", async (_, sheet, expected) => {
    expect(await summarise(sheet)).toEqual(expected);
  });

  it("keeps an unquoted separator in an explanation", async () => {
    const { questions, notes } = await quizIn("Q,A,B,Key,Explanation\nBarks?,cat,dog,B,Yes, often");
    expect([questions[0].explanation, notes]).toEqual([["Yes, often"], []]);
  });

  it("names the row of a quotation mark that is never closed", async () => {
    expect(await read('Question,Answer\nBarks?,dog\n"Moos?,cow\nClucks?,hen')).toMatchObject({
      message: { key: "list.unclosed" },
      position: { unit: "row", number: 3 },
    });
  });
});

describe("a sheet that can be read two ways", () => {
  it.each([
    [
      "a number or an option",
      "Q,A,B,C,Key\n1+1,2,3,1,2\n0+1,3,1,2,1",
      "whichKey",
      ["1+1 2 | +3 | 1", "1+1 +2 | 3 | 1"],
    ],
    [
      "a letter or an option",
      "Q,A,B,Key\nFirst?,b,a,a",
      "whichKey",
      ["First? +b | a", "First? b | +a"],
    ],
    [
      "from 0 or from 1",
      "Q,A,B,Key\nOne?,x,y,1\nTwo?,x,y,0\nThree?,x,y,2",
      "whichKey",
      ["One? +x | y", "One? x | +y"],
    ],
    [
      "an answer and a solution",
      "Question,Answer,Solution\n2x=4?,2,Halve it",
      "whichColumns",
      ["2x=4? #2", "2x=4? =Halve it"],
    ],
    [
      "a mark beside each option",
      "Question,Option 1,Correct,Option 2,Correct\nBarks?,cat,,dog,1\nMoos?,cow,1,dog,",
      "whichColumns",
      ["Moos? +cow | dog", "Barks? +cat | dog"],
    ],
    [
      "a place or a verdict",
      "Q,A,B,Key\nDogs bark.,True,False,1\nHens bark.,True,False,0",
      "whichKey",
      ["Dogs bark. True | +False", "Dogs bark. +True | False"],
    ],
    [
      "a place or one more option",
      "Question,Answer,Option 1,Option 2\n1+1,2,3,4\n1+2,3,5,6",
      "whichColumns",
      ["1+1 +2 | 3 | 4", "1+1 3 | +4"],
    ],
    [
      "no key",
      "Barks?,dog,cat,hen\nMoos?,cow,cat,hen",
      "whichColumns",
      ["Barks? +dog | cat | hen", "Barks? +hen | dog | cat", "Barks? =dog"],
    ],
    [
      "two columns of small numbers",
      pets("", "2,1", "3,2"),
      "whichColumns",
      [PETS[0], "Barks? +cat | dog | hen"],
    ],
    [
      "a misspelt option",
      pets("Question,Option A,Optoin B,Option C,Answer", "B", "C"),
      "whichColumns",
      [PETS[0], "Clucks? cat | +hen"],
    ],
    [
      "many columns before the question",
      "b,cat,dog,Barks?,P1\na,cow,cat,Moos?,P2",
      "whichColumns",
      ["Barks? =P1"],
    ],
    ["two separators", "a,b;c\nd,e;f", "whichSeparator", ["a,b =c", "a =b;c"]],
    [
      "two sheets",
      makeWorkbook({ One: [["Barks?", "dog"]], Two: [["Moos?", "cow"]] }),
      "whichSheet",
      ["Barks? =dog", "Moos? =cow"],
    ],
  ])("asks about %s, and each reading chooses itself", async (_, sheet, key, firstQuestions) => {
    const { message, readings, rows, roles } = await read(sheet);
    expect(message.key).toBe(`quizFile.${key}`);
    expect(rows[0]).toHaveLength(roles.length);
    const chosen = readings.map(async ({ columns }) => (await summarise(sheet, { columns }))[0]);
    expect(await Promise.all(chosen)).toEqual(firstQuestions);
  });

  it("names a row that shows the doubt", async () => {
    const { message } = await read("Q,A,B,Key\n0+1,1,2,1\n1+1,2,1,2");
    expect(ENGLISH.format(message)).toContain("In row 3, “2” could mean “1” or “2”.");
  });

  it.each([
    ["question,correct,wrong,wrong", "1+1 +2 | 1 | 3"],
    [" Q , a, b, -, key ", "1+1 +2 | 1"],
    ["question,option,option,option,answer,key=text", "1+1 2 | +1 | 3"],
    ["question,option,option,option,answer,key=number0", "1+1 2 | +1 | 3"],
    ["question,,ignore,answer", "1+1 #3"],
    ["question,answer,heading=yes", "2+2 #4"],
  ])("takes the columns %j", async (columns, expected) => {
    expect((await summarise("1+1,2,1,3,1\n2+2,4,5,6,1", { columns }))[0]).toBe(expected);
  });

  it.each([
    ["question,banana", "unknownRole"],
    ["key=roman", "unknownRole"],
    ["option,answer", "needsRoles"],
  ])("refuses the columns %j", async (columns, key) => {
    expect(await read("a,b", { columns })).toMatchObject({ message: { key: `quizFile.${key}` } });
  });
});

describe("a workbook", () => {
  const styled = (style: number, value: number) => [`s="${style}"`, `<v>${value}</v>`];
  const raised = '<r><rPr><vertAlign val="superscript"/><sz val="9"/></rPr><t>2</t></r>';

  it.each([
    ["a sum", ["", "<f>0.1+0.2</f><v>0.30000000000000004</v>"], ["It? #0.3"]],
    ["a percentage", styled(1, 0.25), ["It? =25%"]],
    ["a date", styled(2, 45293), ["It? =2-Jan", "2 changedCell"]],
    ["a fraction", styled(3, 0.5), ["It? =1/2"]],
    ["a price", styled(4, 5), ["It? =£5.00"]],
    ["thousands", styled(5, 1250), ["It? #1250"]],
    ["a boolean", false, ["It? True | +False"]],
    ["a failed formula", ['t="e"', "<f>x+1</f><v>#NAME?</v>"], ["It? ==x+1", "2 changedCell"]],
    ["raised text", ['t="inlineStr"', `<is><r><t>10</t></r>${raised}</is>`], ["It? =10²"]],
    ["entities", "a &amp; b &lt; c", ["It? =a & b < c"]],
  ])("gives %s as it shows", async (_, cell, expected) => {
    const rows = [
      ["Question", "Answer"],
      ["It?", cell],
    ];
    expect(await summarise(makeWorkbook({ Quiz: rows }))).toEqual(expected);
  });

  const drawing = (row: number, content: string) =>
    `<xdr:oneCellAnchor><xdr:from><xdr:row>${row - 1}</xdr:row></xdr:from>${content}</xdr:oneCellAnchor>`;

  it.each([
    ["its logo and a box of advice", drawing(5, "<xdr:sp/>"), []],
    ["a picture beside a question", drawing(4, "<xdr:pic/>"), ["0 workbookPictures"]],
    ["an equation in a box", drawing(4, "<xdr:sp><m:oMath/></xdr:sp>"), ["0 workbookPictures"]],
  ])("reads Kahoot's template with %s, and takes any one right answer", async (_, drawn, notes) => {
    const headings = [
      "",
      "Question - max 120 characters",
      "Answer 1 - max 75 characters",
      "Answer 2 - max 75 characters",
      "Answer 3 - max 75 characters",
      "Time limit (sec) – 5, 10",
      "Correct answer(s) - choose at least one",
    ];
    const rows = [
      ["", "Quiz template"],
      ["", "Ready?"],
      headings,
      [1, "1+1", 2, 1, 3, 20, 1],
      [2, "Pets?", "cat", "ant", "dog", 20, 1.3],
      [3],
    ];
    const files = {
      "xl/media/logo.png": "",
      "xl/drawings/drawing1.xml": `<xdr:wsDr>${drawing(1, "<xdr:pic/>")}${drawn}</xdr:wsDr>`,
    };
    expect(await summarise(makeWorkbook({ Quiz: rows }, files))).toEqual([
      "1+1 +2 | 1 | 3",
      "Pets? +cat | ant | +dog",
      ...notes,
    ]);
  });

  it.each(["", "sheet=3"])("says what it did not read, given the columns %j", async (columns) => {
    const sheets = {
      About: [["By", "Ida"]],
      Empty: [],
      Quiz: [
        ["Question", "Answer"],
        ["Barks?", "dog"],
      ],
    };
    const workbook = makeWorkbook(sheets, { "xl/media/a.png": "" });
    const { questions, notes } = await quizIn(workbook, { columns });
    expect(questions).toMatchObject([{ prompt: ["Barks?"] }]);
    expect(notes.map((note) => ENGLISH.format(describeNote(note)))).toEqual([
      "The sheet “About” was not read.",
      "The pictures in this workbook were not read.",
    ]);
  });

  it("ignores a far cell that has only a style", async () => {
    const xml =
      '<row><c t="str"><v>Barks?</v></c><c t="str"><v>dog</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>';
    expect(await summarise(makeWorkbook({ Quiz: xml }))).toEqual(["Barks? =dog"]);
  });

  /** The zip says that each of its files unpacks to one byte. */
  function understate(zip: Uint8Array): Buffer {
    const bytes = Buffer.from(zip);
    for (const [signature, offset] of [
      ["PK\x03\x04", 22],
      ["PK\x01\x02", 24],
    ] as const) {
      for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1)) {
        bytes.writeUInt32LE(1, at + offset);
      }
    }
    return bytes;
  }

  it.each([
    [
      "a far cell",
      () => makeWorkbook({ Quiz: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
      "largeWorkbook",
    ],
    [
      "more than it says",
      () => understate(makeWorkbook({ Quiz: " ".repeat(21 * 2 ** 20) })),
      "largeWorkbook",
    ],
    ["its end missing", () => makeWorkbook({ Quiz: [["a", "b"]] }).subarray(0, 100), "badWorkbook"],
  ])("is refused with %s", async (_, make, key) => {
    expect(await read(make())).toMatchObject({
      kind: "refusal",
      message: { key: `quizFile.${key}` },
    });
  });
});

describe("a cell that could be misread", () => {
  it.each([
    ["", undefined, []],
    ["２", 2, []],
    ["0,5", 0.5, []],
    ["2 marks", 2, []],
    ["(3)", 3, []],
    ...["n/a", "#REF!", "about 2", "0", "-1", "1,000", "5000"].map((cell) => [
      cell,
      undefined,
      ["quizFile.badPoints"],
    ]),
  ])("gives %j as the points %s, with the notes %j", async (cell, points, keys) => {
    const { questions, notes } = await quizIn(`Question\tAnswer\tPoints\nBarks?\tdog\t${cell}`);
    expect(questions[0].points).toBe(points);
    expect(notes.map(({ message }) => message.key)).toEqual(keys);
  });

  it.each([
    ["1.000", "de", ["It? #1", "2 maybeThousands"]],
    ["1.000", "en", ["It? #1"]],
    ["0.125", "de", ["It? #0.125"]],
  ])("reads the point of %s in %s as a decimal mark: %j", async (cell, language, expected) => {
    expect(await summarise(`Question\tAnswer\nIt?\t${cell}`, { language })).toEqual(expected);
  });

  it.each([
    ["red; green", ["2 wholeAnswer"]],
    ["red|green", ["2 wholeAnswer"]],
    ["red / green", ["2 wholeAnswer"]],
    ["km/h", []],
    ["(1; 2)", []],
  ])("keeps %j as one answer, with the notes %j", async (cell, notes) => {
    expect(await summarise(`Question\tAnswer\nWhich?\t${cell}`)).toEqual([
      `Which? =${cell}`,
      ...notes,
    ]);
  });
});
