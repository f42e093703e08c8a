import { staticServer } from "../../scripts/static-server.ts";
import { BASE, DIST, PORT } from "./site.ts";

staticServer(DIST, BASE).listen(PORT, "127.0.0.1");
