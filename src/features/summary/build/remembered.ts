import { parse } from "node-html-parser";

/** What a drawn lesson's Remember boxes hold, fit to stand on another page. `address` is its own. */
export function rememberedIn(html: string, address: string): string {
  const boxes = parse(html).querySelectorAll(".remember");
  return boxes
    .map((box) => {
      box.querySelector("h2")?.remove();
      for (const part of box.querySelectorAll("[id]")) part.removeAttribute("id");
      for (const anchor of box.querySelectorAll('a[href^="#"]'))
        anchor.setAttribute("href", address + anchor.getAttribute("href"));
      const only = box.closest("[data-only]")?.getAttribute("data-only");
      return only ? `<div data-only="${only}">${box.innerHTML}</div>` : box.innerHTML;
    })
    .join("");
}
