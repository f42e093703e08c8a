import { staticServer } from "../../scripts/static-server.ts";
import { BASE, bareType, DIST, PORT } from "./site.ts";

staticServer(DIST, BASE, bareType).listen(PORT, "127.0.0.1");
