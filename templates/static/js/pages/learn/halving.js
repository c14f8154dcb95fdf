// Finding a number with yes-or-no questions.
import { InputProblem } from "../../engine/input-problem.js";
import { fixed } from "../../engine/numerals.js";
import { t, tn } from "../../engine/text.js";
import { byId, field, fill, table } from "../../ui/dom.js";
import { quoted } from "../../ui/links.js";
import { change, follow } from "../../ui/state.js";

/**
 * The questions that find `secret` among the numbers from 1 to `count`.
 * @param {number} secret
 * @param {number} count
 * @param {boolean} byHalves
 */
function questions(secret, count, byHalves) {
  const asked = [];
  for (let low = 1, high = count; low < high; ) {
    const [before, upTo] = [high - low + 1, byHalves ? (low + high) >> 1 : low];
    const text = upTo === low ? t("Is it {number}?", { number: low }) : t("Is it {number} or less?", { number: upTo });
    if (secret <= upTo) high = upTo;
    else low = upTo + 1;
    const left = low === high ? fixed(low) : t("{low} to {high}", { low, high });
    asked.push({ text, reply: secret <= upTo ? t("Yes") : t("No"), left, bits: Math.log2(before / (high - low + 1)) });
  }
  return asked;
}

export function halvingLesson() {
  const form = byId("halving-form", HTMLFormElement);
  const radios = (/** @type {string} */ name) => [...form.querySelectorAll("input")].filter((own) => own.name === name);
  /** @type {(name: string, value: string | undefined) => string} */
  const choose = (name, value) => {
    const radio = radios(name).find((own) => (value ? own.value === value : own.defaultChecked));
    if (!radio) throw new InputProblem(t("The number game has no choice {text}.", { text: quoted(value ?? "") }));
    radio.checked = true;
    return radio.value;
  };
  form.addEventListener("change", () =>
    change({ secret: field(form, "secret").value, ask: field(form, "ask").value }, { control: form }),
  );

  follow(["secret", "ask"], (state) => {
    const [secret, ask] = [Number(choose("secret", state.secret)), choose("ask", state.ask)];
    const asked = questions(secret, radios("secret").length, ask === "halves");
    const rows = asked.map(({ text, reply, left, bits }) => [text, reply, left, fixed(bits, 3)]);
    const total = asked.reduce((sum, { bits }) => sum + bits, 0);
    fill(byId("halving-table"), table("", [t("Question"), t("Reply"), t("Numbers left"), t("Bits")], rows));
    fill(
      byId("halving-result"),
      tn(
        "Found in {count} question. The bits come to {bits}, as they do however you ask.",
        "Found in {count} questions. The bits come to {bits}, as they do however you ask.",
        asked.length,
        { bits: total },
      ),
    );
  });
}
