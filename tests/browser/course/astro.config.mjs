import stepbook from "stepbook/astro";

export default { integrations: [stepbook()] };
