# Runs and times the steps of .ci/run, which sources this under `set -e`. Any step that fails ends the run.

scratch=$(mktemp -d)
background=()
services=()

# step NAME COMMAND...
step() {
  local name=$1 started=$SECONDS status
  shift
  printf '\n== %s\n' "$name"
  # Not `"$@" || status=$?`, which would turn `set -e` off inside a function.
  set +e
  (set -e; "$@")
  status=$?
  set -e
  printf '%4d s  %s%s\n' $((SECONDS - started)) "$name" "$([ "$status" = 0 ] || echo ": FAILED")" | tee -a "$scratch/times"
  return "$status"
}

# The same, beside the steps that follow. Its output is held back until `wait_for_steps`.
background_step() {
  # Job control gives it a process group of its own, so that `finish` can stop all that it started.
  set -m
  step "$@" </dev/null >"$scratch/${#background[@]}.log" 2>&1 &
  set +m
  background+=($!)
}

wait_for_steps() {
  local index status=0
  for index in "${!background[@]}"; do
    wait "${background[index]}" || status=$?
    cat "$scratch/$index.log"
  done
  background=()
  return "$status"
}

# A program that runs until the end.
start_service() {
  "$@" >/dev/null &
  services+=($!)
}

finish() {
  local pid
  for pid in "${background[@]}"; do kill -- "-$pid" 2>/dev/null || true; done
  for pid in "${services[@]}"; do kill "$pid" 2>/dev/null || true; done
  printf '\n== Times (some steps overlap)\n'
  cat "$scratch/times"
  printf '%4d s  In all\n' "$SECONDS"
  rm -r "$scratch"
}
touch "$scratch/times"
trap finish EXIT
