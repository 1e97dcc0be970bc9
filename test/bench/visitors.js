import { elapsedTimeOf } from "./measure.js";

export const PASSWORD = "for the benchmark";
export const SCENE = "/play/oop-cavern";

export function field(page, name) {
  return new RegExp(`name="${name}" value="([^"]*)"`).exec(page)[1];
}

/** Keeps cookies and follows redirects. It gives the text of the page that it ends on. */
export function browser(address) {
  const cookies = new Map();
  return async function open(path, form) {
    const response = await fetch(address + path, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
      ...(form && {
        method: "POST",
        body: form instanceof FormData ? form : new URLSearchParams(form),
      }),
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${path} answered ${response.status}.`);
    return response.status === 303 ? open(response.headers.get("location")) : text;
  };
}

/** A seeker who walks to and fro in the cavern, to time their moves while other work goes on. */
export async function joinBystander(address) {
  const seeker = browser(address);
  await seeker("/join", { token: field(await seeker("/"), "token"), seeker: "Ada" });
  let page = await seeker(SCENE);
  const move = async () => {
    const way = page.includes('data-state="B1"') ? "south" : "north";
    page = await seeker(SCENE, {
      token: field(page, "token"),
      turn: field(page, "turn"),
      move: way,
    });
  };
  const movesDuring = async (work) => {
    let busy = true;
    const took = elapsedTimeOf(work).finally(() => {
      busy = false;
    });
    const times = [];
    while (busy) times.push(await elapsedTimeOf(move));
    times.sort((a, b) => a - b);
    return {
      "Takes (ms)": await took,
      Moves: times.length,
      "Median move (ms)": times[times.length >> 1],
      "Slowest (ms)": times.at(-1),
    };
  };
  return { seeker, movesDuring };
}
