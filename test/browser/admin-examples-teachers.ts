import { paste, pathOf, preview } from "../classroom/school.js";
import { pasteQuiz, pressWith } from "../editor/quiz-site.js";
import { Client } from "../support/client.js";
import { addTeacher, invitationOn, send } from "../support/teachers.js";
import type { AdminExamples } from "./admin-examples.js";

let teacher: Awaited<ReturnType<typeof addTeacher>>;

export const TEACHER_EXAMPLES: AdminExamples = {
  "no teachers": (admin) => admin.open("/admin/teachers"),
  "a teacher's first page": async (admin) => {
    teacher = await addTeacher(admin, "Ms Vale");
    return teacher.page;
  },
  "a teacher's register": () =>
    preview(teacher, "Student ID\tName\n1001\tIda Vale\n1002\tKit Moss"),
  "a teacher's class, shared": async (admin) => {
    await paste(teacher, "Ida\nKit");
    await addTeacher(admin, "Mr Wolfeschlegelsteinhausenberg");
    return send(teacher, "/admin/group/share", { class: "7B", colleague: "admin" });
  },
  "the classes of two teachers": (admin) => admin.open("/admin/seekers"),
  "a colleague's pupil": async (admin) => admin.open(await pathOf(admin, "Ida")),
  "a board of two teachers' classes": (admin) => admin.open("/admin/board/oop-cavern"),
  "a new link": (admin) => send(admin, "/admin/teachers", { name: "Dr Okoro" }),
  "an invitation": (admin) => new Client(admin.address).open(invitationOn(admin.page)),
  "a used invitation": ({ address }) => new Client(address).open("/invitation/0123"),
  "a teacher's name in use": (admin) => send(admin, "/admin/teachers", { name: "Ms Vale" }),
  "the question before removing a teacher": (admin) =>
    admin.open(`/admin/teachers/${teacher.id}/remove`),
  "a game that is not the teacher's": () => teacher.open("/admin/games/river"),
  "a teacher's copy": () => send(teacher, "/admin/games/river/copy"),
  "a teacher's maze, ready": async () => {
    await pasteQuiz(teacher);
    return pressWith(teacher, "make", "yes");
  },
  "a teacher's games": () => teacher.open("/admin/games"),
};
