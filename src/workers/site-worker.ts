import { expose } from "comlink";
import { importSweetHome } from "../engine/project/sweet-home/sites";
import { siteFaults } from "../engine/simulation/site-faults";

const api = {
  siteFaults,
  importSweetHome: async (file: File) => importSweetHome(new Uint8Array(await file.arrayBuffer()), file.name),
};

export type SiteApi = typeof api;

expose(api);
