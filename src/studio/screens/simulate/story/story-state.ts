import type { Story } from "../../../../engine/project/document/story";
import { createProjectState } from "../../../state/project/project-state";
import { commit, currentProject } from "../../../state/project/store";

/** `chapter` is the id of the one on show. A story that `wantsDraft` takes the draft as soon as there is one. */
export const useStoryState = createProjectState<{ isOpen?: boolean; wantsDraft?: boolean; chapter?: string }>(
  {},
);

export const openStory = (): void =>
  useStoryState.setState({ isOpen: true, wantsDraft: !currentProject().story });

export const closeStory = (): void => useStoryState.setState({ isOpen: false });

export const showChapter = (chapter: string | undefined): void => useStoryState.setState({ chapter });

export function commitStory(label: string, edit: (story: Story) => void): void {
  commit(label, (project) => {
    project.story ??= { chapters: [] };
    edit(project.story);
  });
}
