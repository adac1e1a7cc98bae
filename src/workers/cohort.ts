import { cohortZip } from "../examples/cohort/cohort";
import { homeFiles } from "../examples/cohort/home-files";

export const cohortMethods = {
  homeFiles,
  cohortFile: (...cohort: Parameters<typeof cohortZip>): Blob => new Blob([...cohortZip(...cohort)]),
};
