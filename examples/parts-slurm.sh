#!/bin/sh
# Settles a game that `avoidcert split` has opened in DIR, with one Slurm job array for each round.
# Usage: parts-slurm.sh DIR [SHARDS] [options for avoidcert work...]
#
# Each array has SHARDS tasks, 16 by default, or as many as the cluster allows if that is fewer.
# The nodes must see DIR and have avoidcert on the PATH.
# Edit the #SBATCH lines below, or set SBATCH_PARTITION, SBATCH_TIMELIMIT, SBATCH_MEM_PER_NODE and
# the like. The time limit must be well over --timeout, which is for one job. If the cluster does
# not hold tasks to their memory with cgroups, give --memory too.
# To stop, end this script and then scancel its array: scancel alone only starts the next round.
# After a kill, run the same command again. Exit code 0 means that DIR/root.cert is written.
set -eu

fail() {
    echo "${0##*/}: $*" >&2
    exit 2
}

case ${1-} in '' | -*) fail "usage: DIR [SHARDS] [options for avoidcert work...]" ;; esac
dir=$1
shift
shards=16
case ${1-} in '' | -*) ;; *) shards=$1 && shift ;; esac
case $shards in 0* | *[!0-9]*) fail "SHARDS must be a positive number" ;; esac

# An array's numbers stay below MaxArraySize, and a cluster may cap its tasks too. Fewer shards
# still take every job.
most=$(scontrol show config 2> /dev/null | awk '
    $1 == "MaxArraySize" { size = $3 }
    match($0, /max_array_tasks=[0-9]+/) { tasks = substr($0, RSTART + 16, RLENGTH - 16) + 0 }
    END { size = (size == "" ? 1001 : size) - 1; print (tasks && tasks < size ? tasks : size) }')
if [ "$most" -gt 0 ] && [ "$shards" -gt "$most" ]; then
    echo "this cluster allows $most tasks in an array, so there are $most shards and not $shards"
    shards=$most
fi

# Prints the array's number once it is accepted. The folder and the options are arguments of the
# batch script, and never part of its text.
round() {
    sbatch --parsable --wait --array="1-$shards" /dev/stdin "$dir" "$@" << 'END'
#!/bin/sh
#SBATCH --job-name=avoidcert
#SBATCH --cpus-per-task=1
case " $* " in *" --threads"*) ;; *) set -- "$@" --threads "$SLURM_CPUS_ON_NODE" ;; esac
exec avoidcert work "$@" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT"
END
}

# A task that was cancelled or ran out of time only leaves its jobs to the next round. One that
# cannot work at all shows as rounds that change nothing.
rounds=0 idle=0 before=
while :; do
    status=0
    report=$(avoidcert join "$dir") || status=$?
    # With no report, join itself has failed or reached a limit.
    [ -n "$report" ] || exit "$status"
    printf '%s\n' "$report"
    [ "$status" = 3 ] || exit "$status"

    if [ "$report" = "$before" ]; then idle=$((idle + 1)); else idle=0; fi
    [ "$idle" -lt 3 ] || fail "three rounds in a row changed nothing; see the output of array $array"
    before=$report
    rounds=$((rounds + 1))
    echo "round $rounds: $shards shards"
    status=0
    array=$(round "$@") || status=$?
    [ -n "$array" ] || fail "sbatch did not accept the job array"
    [ "$status" = 0 ] || echo "round $rounds: a task failed, was killed or did not start" >&2
done
