/** The rule must fire, and the report must tell exactly this story. `says` must be in the rule's finding. */
export const fires = (rule, name, story, says, build) => ({
  rule,
  name,
  story,
  says: [says].flat(),
  build,
  fires: true,
});

/** A near miss: the rule must stay quiet, and the report must tell exactly this story, by default none. */
export const quiet = (rule, name, build, story = []) => ({ rule, name, story, says: [], build, fires: false });
