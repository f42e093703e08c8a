/** Serves the lessons that exist for tests alone, in the dev server and the test build. */
export function fixtures() {
  return {
    name: "stepbook:fixtures",
    hooks: {
      "astro:config:setup": ({ command, injectRoute }) => {
        if (command !== "dev" && !process.env.STEPBOOK_FIXTURES) return;
        injectRoute({
          pattern: "/fixtures/[name]",
          entrypoint: new URL("./fixture-route.astro", import.meta.url),
        });
      },
    },
  };
}
