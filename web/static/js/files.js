// Text out, as a download or to the clipboard, and text in from a file. See ui/shell/files.py.
import { effects, send } from "./bridge.js";
import { warnIfSandboxed } from "./sandbox.js";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

effects.download = ({ name, text, type }) => {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
  warnIfSandboxed(text);
};

/** `address` is one of this site, which gets a line after the text. */
effects.copy = async ({ text: words, address }) => {
  const text = address ? `${words}\n${new URL(address, location.href)}` : words;
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyTheOldWay(text);
  }
  send(copied ? { do: "files.copied" } : { do: "files.not_copied", text });
};

/** Works without HTTPS, and in most frames. */
function copyTheOldWay(value) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value, className: "unseen", readOnly: true });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/** UTF-8 or UTF-16, with or without a byte-order mark. Our files start with an ASCII character. */
function decoded(bytes) {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

async function read(file, { file: action, limit }) {
  const { name } = file;
  if (file.size > Number(limit)) return { do: "files.too_large", name };
  try {
    return { do: action, name, text: decoded(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { do: "files.unreadable", name };
  }
}

document.addEventListener("change", async ({ target }) => {
  if (!target.dataset?.file || !target.files.length) return;
  const action = await read(target.files[0], target.dataset);
  target.value = ""; // So that the same file can be chosen again.
  send(action);
});
