export const algorithms = import.meta.glob<string>("../algorithms/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
