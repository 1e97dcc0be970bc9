// One game's page for the admin, and what its forms and links lead to.

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { asAdventure } from "../../catalogue/registry.js";
import {
  setGameHidden,
  siteQuestKey,
  updateSiteSettings,
  withMembership,
} from "../../catalogue/site-settings.js";
import { teacherFolderOf } from "../../catalogue/teacher-folders.js";
import { drawMap } from "../../checker/map/draw-map.js";
import { MapTooLargeError } from "../../checker/map/model.js";
import { describeOdds } from "../../checker/odds/describe.js";
import { groupRepeatedMoves, type Report } from "../../checker/report.js";
import { acceptAnswerIn } from "../../classroom/accepted-answers.js";
import { listQuestionPlaces } from "../../classroom/questions.js";
import { reviewItemFirst } from "../../editor/catalogue-items.js";
import { joinStoryFolder } from "../../editor/file-edit.js";
import { makePrivate } from "../../editor/sharing.js";
import { plainText } from "../../engine/node.js";
import { type IGame, isRefusal, refusalWording, refuse } from "../../engine/state.js";
import { mediaKindOf } from "../../formats/source.js";
import { describeRightAnswers } from "../../games/adventure/question/question.js";
import { DIRECTIONS } from "../../games/maze/grid.js";
import { Maze } from "../../games/maze/maze.js";
import { Story } from "../../games/twine/harlowe/story.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { NOTHING_CHANGED, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { SVG_CONTENT_SECURITY_POLICY, sendPicture } from "../play/pictures.js";
import {
  redirectBack,
  requireConfirmation,
  requireGame,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { escapeHtml } from "../render/html.js";
import { makeExcerpts } from "./excerpts.js";
import { viewGameSharing } from "./game-sharing.js";
import { previewStartsOf } from "./preview.js";
import { canAddGames, editorsOnly, noReadableFile, requireEditor, requireItem } from "./request.js";

/** A larger map is slow to draw and too fine to read in the page, so it is only linked to. */
const MAX_INLINE_MAP = { cells: 2500, pages: 60 };

/** A page has no room for a longer answer key. `statemaze check` gives the whole route. */
const MAX_KEY_ROWS = 300;

/** A dozen photographs from a phone. */
const MAX_PICTURE_UPLOAD_BYTES = 50 * 2 ** 20;

const NOTICES = {
  hidden: msg("game.wasHidden"),
  shown: msg("game.wasShown"),
  on: msg("game.questOn"),
  off: msg("game.questOff"),
  renamed: msg("game.renamed"),
  pictures: msg("game.picturesAdded"),
  accepted: msg("game.answerAccepted"),
  copied: msg("game.copied"),
  shared: msg("sharing.begun"),
  unshared: msg("sharing.ended"),
  expired: msg("preview.expired"),
};

export const gamePageRoutes: readonly Route[] = [
  get("/admin/games/:game", (page) => showGame(page)),
  get("/admin/games/:game/map.svg", sendGameMap),
  get("/admin/games/:game/download", download),
  // The seekers' own address for a picture gives nothing if the game is hidden.
  get("/admin/games/:game/pictures/*name", (page) => sendPicture(page, requireGame(page))),
  post("/admin/games/:game/copy", copy),
  ...[
    post("/admin/games/:game/visibility", setVisibility),
    post("/admin/games/:game/title", rename),
    post("/admin/games/:game/delete", deleteGame),
    post("/admin/games/:game/quests", switchQuest),
    post("/admin/games/:game/answers", acceptAnswer),
    post("/admin/games/:game/pictures", upload, {
      maxBytes: MAX_PICTURE_UPLOAD_BYTES,
      files: true,
    }),
  ].map(editorsOnly),
];

async function showGame(page: PageRequest, fault?: FieldError): Promise<void> {
  const { admin, games } = page.site;
  const item = requireItem(page);
  const { id, title, game, entry } = item;
  const [{ editor }, mayEdit] = [scopeOf(page), scopeOf(page).mayEditGame(id)];
  const { verdict, findings, report } = await reviewItemFirst(item, admin.checks);
  const file = entry && (await editor?.open(entry));
  const text = entry?.parts ? await joinStoryFolder(entry.file) : file?.text;
  const adventure = game && asAdventure(game);
  const story = game instanceof Story ? game : undefined;
  const maxPlaces = adventure instanceof Maze ? MAX_INLINE_MAP.cells : MAX_INLINE_MAP.pages;
  const model = {
    ...item,
    ...makeExcerpts(findings, text, entry?.parts),
    path: adminPath("games", id),
    verdict,
    gaps: report?.gaps ?? [],
    odds: describeOdds(report),
    mayEdit,
    canEdit: mayEdit && file !== undefined,
    canCopy: !mayEdit && text !== undefined && canAddGames(page),
    sharing: game && mayEdit && (await viewGameSharing(page, id)),
    isTeachers: teacherFolderOf(id) !== undefined,
    canEditQuestions: mayEdit && adventure !== undefined && file !== undefined,
    canDelete: entry && editor?.canDelete(entry),
    canDownload: text !== undefined,
    isStory: story !== undefined,
    hidden: games.isHidden(id),
    showsMap: ((story?.states ?? adventure?.places)?.size ?? 0) <= maxPlaces,
    key: viewAnswerKey(report, game),
    starts: adventure && previewStartsOf(adventure),
    quests: item.quests.map(({ key, name, enabled }) => {
      return { key, name, enabled, off: games.settings.off.includes(siteQuestKey(game?.id, key)) };
    }),
    pictures: Array.from(game?.pictures ?? [], ([name, path]) => {
      const address = adminPath("games", id, "pictures", ...name.split("/"));
      return {
        name,
        address: existsSync(path) ? address : undefined,
        isRecording: mediaKindOf(name) !== undefined,
      };
    }),
    closed: editor?.whyClosed && refusalWording(editor.whyClosed),
    fault,
  };
  showAdminPage(page, { view: "editor/game", title, section: "games", notices: NOTICES, model });
}

/** The shortest way through, and the answers to every question. */
function viewAnswerKey(report: Report | undefined, game: IGame | undefined) {
  const adventure = game && asAdventure(game);
  const runs = groupRepeatedMoves(report?.shortest ?? []);
  const questions = listQuestionPlaces(game).flatMap(({ id, question }) =>
    question
      ? { place: id, prompt: plainText(question.prompt), answers: describeRightAnswers(question) }
      : [],
  );
  return {
    moves: report?.shortest?.length,
    isShortest: report?.shortestIsExact,
    runs: runs.slice(0, MAX_KEY_ROWS),
    source: {
      language: game?.language,
      messages: adventure instanceof Maze ? DIRECTIONS.map((way) => msg(`compass.${way}`)) : [],
    },
    questions: questions.slice(0, MAX_KEY_ROWS),
    isCut: Math.max(runs.length, questions.length) > MAX_KEY_ROWS,
  };
}

async function sendGameMap(page: PageRequest): Promise<void> {
  const { game } = requireItem(page);
  if (!game) throw new PageError(404, msg("error.noMap"), msg("error.noMapText"));
  await sendMap(page, game);
}

/** `seekers` is how many stand in each place. */
export async function sendMap(page: PageRequest, visible: IGame, seekers?: Map<string, number>) {
  const { checks } = page.site.admin;
  // Reports are kept for the game as written, and switching a quest off makes a different object.
  const game = scopeOf(page).findGame(visible.id) ?? visible;
  const report = await checks.reportIfQuick(game);
  const svg = await drawMap(game, { report, seekers, language: page.language }).catch((error) => {
    // The page shows the map as a picture, so the reason that there is none must be one too.
    if (error instanceof MapTooLargeError) return drawMessage(page.language.format(error.reason));
    throw error;
  });
  page.response.set("Content-Security-Policy", SVG_CONTENT_SECURITY_POLICY);
  page.response.type("svg").set("Cache-Control", "no-store").send(svg);
}

function drawMessage(message: string): string {
  const width = 8 * message.length + 32;
  const text = `<text x="16" y="30" font-family="sans-serif" font-size="15" style="unicode-bidi: plaintext">${escapeHtml(message)}</text>`;
  const paper = `<rect width="100%" height="100%" fill="white"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="48">${paper}${text}</svg>`;
}

/** Sends a file byte for byte, and a story's folder as one Twee file. */
async function download(page: PageRequest): Promise<void> {
  const { entry } = requireItem(page);
  const body = entry?.parts
    ? await joinStoryFolder(entry.file)
    : entry && (await requireEditor(page).open(entry))?.bytes;
  if (!entry || body === undefined) throw noReadableFile(msg("error.noDownload"), entry);
  const name = basename(resolve(entry.file)) + (entry.parts ? ".twee" : "");
  // A published story is a page full of scripts, which must never be opened as one of this site's.
  page.response.attachment(name).type("application/octet-stream").send(Buffer.from(body));
}

/** The form says which state it wants, and is not a toggle, so sending it twice does no harm. */
async function setVisibility(page: PageRequest, form: Form): Promise<void> {
  const matchGame = scopeOf(page).registry.matchGames.find(({ id }) => id === page.param("game"));
  const { id } = matchGame ?? requireGame(page);
  const hide = form.required("hidden") === "yes";
  await setGameHidden(page.site.store, id, hide);
  // A game for two has no page of its own here, only its line in the list.
  if (matchGame) return page.redirect(adminPath("games"));
  page.redirect(adminPath("games", id), { notice: hide ? "hidden" : "shown" });
}

async function rename(page: PageRequest, form: Form): Promise<void> {
  const { id } = requireItem(page);
  const title = form.required("title").replace(/\s+/g, " ").trim();
  const saved = title
    ? await requireEditor(page).setTitle(id, title)
    : refuse(msg("editor.needsName"));
  if (isRefusal(saved)) await showGame(page, { field: "title", message: refusalWording(saved) });
  else page.redirect(adminPath("games", id), { notice: "renamed" });
}

async function copy(page: PageRequest): Promise<void> {
  const saved = await requireEditor(page).copy(requireGame(page).id);
  if (isRefusal(saved)) throw new PageError(409, msg("error.unsaved"), refusalWording(saved));
  page.redirect(adminPath("games", saved.id), { notice: "copied" });
}

async function deleteGame(page: PageRequest, form: Form): Promise<void> {
  const [editor, id] = [requireEditor(page), page.param("game")];
  const entry = editor.find(id);
  // A second click finds the file gone, which is what it asked for.
  if (entry && editor.canDelete(entry)) {
    const held = editor.entries.filter(({ file }) => file === entry.file);
    const games = held.map(({ id, content }) => content?.title ?? id);
    const warning = {
      title: msg("seekers.delete", { who: basename(entry.file) }),
      text: msg("game.deleteText", { games: games.map((text) => msg("common.quoted", { text })) }),
      button: msg("game.deleteButton"),
      back: adminPath("games", id),
    };
    if (!requireConfirmation(page, form, warning)) return;
    for (const game of held) await makePrivate(page.site.store, game.id);
    const deleted = await editor.delete(id);
    if (isRefusal(deleted) && editor.find(id))
      throw new PageError(409, msg("error.unsaved"), refusalWording(deleted));
  }
  page.redirect(adminPath("games"), { notice: "deleted" });
}

async function switchQuest(page: PageRequest, form: Form): Promise<void> {
  const { id, game, quests } = requireItem(page);
  const wanted = form.optional("off") === undefined ? "on" : "off";
  const key = form.required(wanted);
  if (!quests.some((quest) => quest.key === key)) {
    throw new PageError(404, msg("error.noQuest"), msg("error.noQuestText"));
  }
  await updateSiteSettings(page.site.store, ({ off }) => ({
    off: withMembership(off, siteQuestKey(game?.id, key), wanted === "off"),
  }));
  page.redirect(adminPath("games", id), { notice: wanted });
}

async function acceptAnswer(page: PageRequest, form: Form): Promise<void> {
  const { id } = requireGame(page);
  requireEditor(page);
  const refusal = await acceptInGame(page, id, form.required("place"), form.required("answer"));
  if (refusal) {
    throw new PageError(
      422,
      msg("error.answerNotAdded"),
      msg("common.sentences", { first: refusalWording(refusal), next: NOTHING_CHANGED }),
    );
  }
  redirectBack(page, form, adminPath("games", id), "accepted");
}

/** Adds an answer to a game's file, and marks it right for all who gave it first. Returns why not, if not. */
export async function acceptInGame(page: PageRequest, game: string, place: string, answer: string) {
  const saved =
    (await scopeOf(page).editor?.acceptAnswer(game, place, answer)) ??
    refuse(msg("games.inProgram"));
  if (isRefusal(saved)) return saved;
  const { store, games } = page.site;
  await acceptAnswerIn(store, { game }, games.findEvenHidden(game), place, answer);
  return undefined;
}

async function upload(page: PageRequest, form: Form): Promise<void> {
  const { id } = requireGame(page);
  const saved = await requireEditor(page).addPictures(id, form.uploads);
  if (isRefusal(saved)) await showGame(page, { field: "pictures", message: refusalWording(saved) });
  else page.redirect(adminPath("games", id), { notice: "pictures" });
}
