# Turns action.yml's inputs into one `rayops analyze`. It keeps to Bash 3.2, which macOS runners have.
set -euo pipefail
shopt -s globstar 2>/dev/null || true

arguments=(analyze --format github)
[[ -z $INPUT_FAIL_ON ]] || arguments+=("--fail-on=$INPUT_FAIL_ON")
[[ -z $INPUT_BASELINE ]] || arguments+=("--baseline=$INPUT_BASELINE")
[[ -z $INPUT_CONFIG ]] || arguments+=("--config=$INPUT_CONFIG")
while read -r report; do
  [[ -z $report ]] || arguments+=("--report=$report")
done <<<"$INPUT_REPORTS"

files=()
while read -r pattern; do
  if [[ -e $pattern ]]; then
    files+=("$pattern")
  elif [[ -n $pattern ]]; then
    # With no field separator, the unquoted pattern is globbed but not split at its spaces.
    IFS=
    # shellcheck disable=SC2206
    files+=($pattern)
    unset IFS
  fi
done <<<"$INPUT_FILES"

# GitHub does not enforce `required`, and without a file rayops would read stdin.
if ((${#files[@]} == 0)); then
  echo '::error::The input "files" names no file.'
  exit 2
fi

exec node "$GITHUB_ACTION_PATH/bin/rayops.js" "${arguments[@]}" -- "${files[@]}"
