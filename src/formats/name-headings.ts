import { fold } from "../engine/fold.js";

/** What stands above a column that holds a whole name, or a part of one. */
export type Heading = "whole" | "part";

const WHOLE = `name, names, full name, pupil, pupils, pupil name, student, students, student name,
  learner, learner name, child, seeker, seekers, nickname, display name, nom complet, élève, élèves,
  nom de l'élève, schüler, schülerin, namen, nombre completo, alumno, alumna, alumnos, estudiante,
  nome completo, aluno, alunos, studente, alunno, naam, leerling, namn, navn, elev, nimi, uczeń,
  imię i nazwisko, ad soyad, adı soyadı, öğrenci, nama, họ và tên, фио, піб, ученик, ονοματεπώνυμο,
  الاسم, اسم الطالب, שם, नाम, 姓名, 名字, 学生, 氏名, 名前, 이름, 성명`;

const PART = `first name, given name, forename, last name, family name, surname, first, last, nom,
  nom de famille, prénom, vorname, nachname, familienname, nombre, apellido, apellidos, nome,
  sobrenome, apelido, cognome, voornaam, tussenvoegsel, achternaam, förnamn, efternamn, fornavn,
  etternavn, efternavn, etunimi, sukunimi, imię, nazwisko, jméno, příjmení, adı, soyadı, имя,
  фамилия, ім'я, прізвище, όνομα, επώνυμο, 姓, 名`;

const HEADINGS = new Map<string, Heading>([
  ...WHOLE.split(",").map((word) => [lettersOf(word), "whole"] as const),
  ...PART.split(",").map((word) => [lettersOf(word), "part"] as const),
]);

export function headingOf(cell: string): Heading | undefined {
  const parts = cell.split(/[,/]/).map(lettersOf);
  // "Surname, first name" heads one column of whole names.
  if (parts.length > 1) return parts.every((part) => HEADINGS.has(part)) ? "whole" : undefined;
  return HEADINGS.get(lettersOf(cell));
}

/** "First name", "first_name" and "Firstname:" are one heading. */
function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
