import { config } from "zod/v4";

config({ jitless: true });

export { z } from "zod/v4";
