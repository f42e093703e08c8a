import { validateConfig } from "astro/config";
import { explainMistakes } from "../../src/site/integration/lesson-text/mdx-mistakes.ts";

/** The JavaScript that the build makes of a lesson whose third line begins `text`. */
export async function compile(text: string): Promise<string> {
  const { markdown, srcDir } = await validateConfig({}, process.cwd(), "build");
  const { processor } = markdown;
  explainMistakes(processor);
  const renderer = await processor.createMdxRenderer!(
    { syntaxHighlight: false },
    { optimize: false, srcDir, sourcemap: false },
  );
  return (await renderer.process(`Before \`{n}\`.\n\n${text}`, "content/a/b/index.mdx", {})).code;
}
