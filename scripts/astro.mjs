// Astro's command line with its telemetry off, which only the environment can ask for.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
await import("../node_modules/astro/bin/astro.mjs");
