import { expect, test } from "@playwright/test";
import { painting } from "../../bench/photos/pictures.ts";
import { makeTrial } from "../../bench/photos/trial.ts";
import { seededRandom } from "../../src/search/random.ts";
import { expectAccessible } from "./support/axe.ts";
import { flick, middleOf } from "./support/touch.ts";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });

const random = seededRandom(7);
const { toy, box, blank, truth } = makeTrial(painting(random), { rows: 3, cols: 3 }, random);
const PICTURE = truth.map((piece) => (piece === blank ? 0 : piece + 1));
/** An Exif segment that says only "turn a quarter clockwise to view". */
const SIDEWAYS = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const title = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();
const board = (page) => page.locator("[data-part=toy-board]");
const cell = (page, number) => page.locator(`[data-cell="${number}"]`);

/** As a phone held upright saves it: on its side, with a note to turn it. */
async function jpegOf(page, { width, height, data }, wide, tall) {
  const address = await page.evaluate(
    async ([width, height, base64, wide, tall]) => {
      const pixels = Uint8ClampedArray.from(atob(base64), (byte) => byte.charCodeAt(0));
      const canvas = Object.assign(document.createElement("canvas"), { width: tall, height: wide });
      const pen = canvas.getContext("2d");
      pen.setTransform(0, -1, 1, 0, 0, wide);
      pen.drawImage(await createImageBitmap(new ImageData(pixels, width, height)), 0, 0, wide, tall);
      return canvas.toDataURL("image/jpeg", 0.8);
    },
    [width, height, Buffer.from(data).toString("base64"), wide, tall],
  );
  const plain = Buffer.from(address.split(",")[1], "base64");
  const buffer = Buffer.concat([plain.subarray(0, 2), SIDEWAYS, plain.subarray(2)]);
  return { name: "IMG_0001.jpg", mimeType: "image/jpeg", buffer };
}

async function begin(page) {
  await page.goto("/solve/");
  await button(page, "Picture").click();
  await button(page, "3×3").click();
  await button(page, "Use a photo").click();
}

async function choose(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a photo").click();
  await (await chooser).setFiles(file);
}

async function dragCorners(page, corners) {
  await title(page, "Mark the four corners");
  const frame = await page.locator("[data-part=corner-picker]").boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of corners.entries()) {
    const ring = page.getByRole("button", { name: /corner,/ }).nth(i);
    const from = await ring.boundingBox();
    const start = { x: from.x + from.width / 2, y: from.y + from.height / 2 };
    const end = { x: frame.x + x * frame.width, y: frame.y + y * frame.height };
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    for (const to of [{ x: 160, y: 250 }, end])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await expect(page.locator("[data-part=lens]")).toBeVisible();
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator("[data-part=lens]")).toBeHidden();
  }
}

/** A step is kept a moment after it is shown. */
async function reloadAt(page, step) {
  const keptStep = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("tilepath-photo-drafts");
      opening.onsuccess = () => {
        const name = JSON.parse(sessionStorage.getItem("tilepath:photo draft")) ?? "";
        const reading = opening.result.transaction("drafts").objectStore("drafts").get(name);
        reading.onsuccess = () => resolve(`${reading.result?.step} ${reading.result?.orders?.length ?? 0}`);
      };
    });
  await expect.poll(() => page.evaluate(keptStep)).toBe(step);
  await page.reload();
}

test("a sideways 48-megapixel photo becomes a route with its own pieces, through reloads", async ({ page }) => {
  await begin(page);
  const sent = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await choose(page, await jpegOf(page, toy.photo, 6000, 8000));
  await title(page, "Mark the four corners");
  await reloadAt(page, "corners 0");
  await dragCorners(page, toy.corners);
  await expectAccessible(page);
  await button(page, "Cut it up").click();
  await cell(page, blank).tap();
  await button(page, "Find the picture").click();
  await title(page, "Is this the picture?");
  await expect(board(page)).toHaveAttribute("data-tiles", PICTURE.join());

  await cell(page, 1).tap();
  await cell(page, 4).tap();
  await reloadAt(page, "arrange 2");
  await expect(page.getByRole("status")).toContainText("No slides lead to this picture");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await button(page, "Yes, solve it").click();
  await expect(page.locator("[data-part=place]")).toContainText("Move 1 of");
  const numbered = truth.filter((piece) => piece !== blank);
  await expect(board(page)).toHaveAttribute("data-tiles", truth.map((_, piece) => numbered.indexOf(piece) + 1).join());
  await expect(page.locator("[data-part=piece]").first()).toHaveCSS("background-image", /blob:/);
  expect(sent).toEqual([]);

  await page.goBack();
  await button(page, "Use the last photo").click();
  await expect(board(page)).toHaveAttribute("data-tiles", PICTURE.join());
});

test("a bad file is named, keys move the corners, and a second photo mends a spoilt picture", async ({ page }) => {
  await begin(page);
  await choose(page, { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a picture") });
  await expect(page.getByRole("alert")).toContainText("“notes.jpg” could not be opened");
  await choose(page, await jpegOf(page, toy.photo, 640, 640));
  const first = page.getByRole("button", { name: /^Top left corner/ });
  await first.press("Shift+ArrowRight");
  await first.press("ArrowUp");
  await expect(first).toHaveAccessibleName(/20% across and 14.5% down/);
  await dragCorners(page, toy.corners);
  await button(page, "Cut it up").click();
  await cell(page, blank).tap();
  await button(page, "Find the picture").click();
  await title(page, "Is this the picture?");
  await cell(page, 1).tap();
  await cell(page, 4).tap();
  await button(page, "Match a finished picture").click();
  await choose(page, await jpegOf(page, box.photo, 640, 640));
  await dragCorners(page, box.corners);
  await button(page, "Match the pieces").click();
  await expect(board(page)).toHaveAttribute("data-tiles", PICTURE.join());
});

test("a tap counts straight after a corner is flicked", async ({ page }) => {
  await begin(page);
  await choose(page, await jpegOf(page, toy.photo, 640, 640));
  const ring = await middleOf(page.getByRole("button", { name: /^Top left corner/ }));
  await flick(page, ring, [80, 0], await middleOf(button(page, "Cut it up")));
  await title(page, "Tap the gap");
});

test("Back goes back one step, and a wrong picture can be put right after it was accepted", async ({ page }) => {
  await begin(page);
  await choose(page, await jpegOf(page, toy.photo, 640, 640));
  await dragCorners(page, toy.corners);
  await button(page, "Cut it up").click();
  await cell(page, blank).tap();
  await button(page, "Find the picture").click();
  await title(page, "Is this the picture?");
  for (const step of ["Tap the gap", "Mark the four corners"]) {
    await page.goBack();
    await title(page, step);
  }
  for (const step of ["Tap the gap", "Is this the picture?"]) {
    await page.goForward();
    await title(page, step);
  }
  const swap = async () => {
    for (const number of [1, 4]) await cell(page, number).tap();
  };
  await swap();
  await button(page, "Yes, solve it").click();
  await button(page, "Check the finished picture").click();
  await expect(page.getByRole("status")).toContainText("No slides lead");
  await swap();
  await expect(page.getByRole("status")).toContainText("can be slid");
  await expectAccessible(page);
  const right = await board(page).getAttribute("data-tiles");
  await button(page, "That’s it").click();
  await button(page, "Next").click();
  await button(page, "Picture").click();
  await swap();
  await button(page, "Cancel").click();
  await expect(page.locator("[data-part=place]")).toContainText("Move 2 of");
  await page.keyboard.press("End");
  await expect(board(page)).toHaveAttribute("data-tiles", right);
});

test("a block moves in four taps, and a new photo keeps the picture as it was confirmed", async ({ page }) => {
  const file = await jpegOf(page, toy.photo, 640, 640);
  async function enter() {
    await choose(page, file);
    await dragCorners(page, toy.corners);
    await button(page, "Cut it up").click();
    await cell(page, blank).tap();
    await button(page, "Find the picture").click();
    await title(page, "Is this the picture?");
  }
  await begin(page);
  await enter();
  await button(page, "Move a block").click();
  for (const number of [0, 5, 6]) await cell(page, number).tap();
  await expect(page.getByRole("status")).toContainText("It does not fit there");
  await cell(page, 3).tap();
  const rolled = [...PICTURE.slice(6), ...PICTURE.slice(0, 6)];
  await expect(board(page)).toHaveAttribute("data-tiles", rolled.join());
  await button(page, "Undo").click();
  await button(page, "Yes, solve it").click();
  await button(page, "Picture").click();
  for (const number of [1, 4, 3, 5]) await cell(page, number).tap();
  await button(page, "That’s it").click();
  for (const name of ["I’m lost", "Take a new photo"]) await button(page, name).click();
  await title(page, "Photograph your puzzle");
  await expect(button(page, "Use the last photo")).toHaveCount(0);
  await enter();
  await expect(board(page)).toHaveAttribute("data-tiles", [0, 4, 2, 5, 1, 3, 6, 7, 8].map((i) => PICTURE[i]).join());
});

test("a picture that cannot be reached asks about look-alikes, and its pieces outlast the tab", async ({
  page,
  browser,
}) => {
  await begin(page);
  await choose(page, await jpegOf(page, toy.photo, 640, 640));
  await dragCorners(page, toy.corners);
  await button(page, "Cut it up").click();
  await cell(page, blank).tap();
  await button(page, "Find the picture").click();
  await title(page, "Is this the picture?");
  await cell(page, 1).tap();
  await cell(page, 4).tap();
  await page.locator("[data-part=photo-entry] button[data-role=primary]").click();
  await button(page, "Yes, it matches").click();
  await title(page, "Do these two pieces look alike?");
  await expectAccessible(page);
  for (let i = 0; i < 3; i++) await button(page, "No").click();
  await expect(page.getByRole("status")).toContainText("Prise out the two marked pieces");
  await page.goBack();
  await button(page, "Yes, they do").click();
  await expect(page.locator("[data-part=place]")).toContainText("Move 1 of");
  await button(page, "Next").click();
  await expect(page).toHaveURL(/move=2/);

  const link = page.url();
  const [again, stranger] = [await page.context().newPage(), await browser.newPage()];
  await page.close();
  for (const tab of [again, stranger]) {
    await tab.goto(link);
    await expect(tab.locator("[data-part=place]")).toContainText("Move 2 of");
  }
  await expect(again.locator("[data-part=piece]").first()).toHaveCSS("background-image", /blob:/);
  await expect(stranger.getByText("The photo is not on this device")).toBeVisible();
  await stranger.close();
});
