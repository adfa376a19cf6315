//! The caps that Linux puts on memory: the machine's, a container's or a Slurm job's, and `ulimit`.

use procfs::process::{Limit, LimitValue, MountInfo, Process};
use procfs::{Current, Meminfo, ProcessCGroup};
use std::sync::LazyLock;

/// Low enough that a job stops before Linux would kill it or refuse it memory.
pub(crate) fn default_memory() -> Option<u64> {
    static DEFAULT: LazyLock<Option<u64>> = LazyLock::new(|| {
        let available = Meminfo::current().ok().and_then(|info| info.mem_available);
        let group = Process::myself().ok().and_then(|process| cgroup_limit(&process));
        let resident = [available, group].into_iter().flatten().map(|bytes| bytes / 4 * 3);
        // A list that has just doubled takes twice the address space that it uses.
        resident.chain(address_space_left().map(|bytes| bytes / 2)).min()
    });
    *DEFAULT
}

/// What `ulimit -v` and `ulimit -d` still allow, if either is set.
pub(crate) fn address_space_left() -> Option<u64> {
    let process = Process::myself().ok()?;
    let limits = process.limits().ok()?;
    let cap = |limit: Limit| match limit.soft_limit {
        LimitValue::Value(bytes) => Some(bytes),
        LimitValue::Unlimited => None,
    };
    let left = |cap: u64, kib: Option<u64>| cap.saturating_sub(1024 * kib.unwrap_or(0));
    let all = cap(limits.max_address_space).zip(process.status().ok());
    let data = cap(limits.max_data_size).zip(process.status().ok());
    let all = all.map(|(cap, status)| left(cap, status.vmsize));
    all.into_iter().chain(data.map(|(cap, status)| left(cap, status.vmdata))).min()
}

/// The tightest limit of the process's cgroup and of those above it, in either version.
/// Slurm sets the limit on the job's group, several levels above the task's.
fn cgroup_limit(process: &Process) -> Option<u64> {
    let (groups, mounts) = (process.cgroups().ok()?, process.mountinfo().ok()?);
    let pairs = groups.0.iter().flat_map(|group| mounts.iter().map(move |mount| (group, mount)));
    pairs.filter_map(|(group, mount)| limit_under(mount, group)).min()
}

fn limit_under(mount: &MountInfo, group: &ProcessCGroup) -> Option<u64> {
    let controls_memory = group.controllers.iter().any(|controller| controller == "memory");
    let file = match mount.fs_type.as_str() {
        "cgroup2" if group.hierarchy == 0 => "memory.max",
        "cgroup" if controls_memory && mount.super_options.contains_key("memory") => {
            "memory.limit_in_bytes"
        }
        _ => return None,
    };
    // A container may have only its own part of the hierarchy mounted.
    let below_mount = std::path::Path::new(&group.pathname).strip_prefix(&mount.root).ok()?;
    let limit = |folder| {
        let text = std::fs::read_to_string(mount.mount_point.join(folder).join(file)).ok()?;
        text.trim().parse::<u64>().ok()
    };
    below_mount.ancestors().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// For a process in `groups`, with one hierarchy mounted and these files in it.
    fn limit(groups: &str, (root, kind): (&str, &str), files: &[(&str, &str)]) -> Option<u64> {
        let scratch = tempfile::tempdir().unwrap();
        let (process, mount) = (scratch.path().join("1"), scratch.path().join("mount"));
        let mountinfo = format!("30 20 0:26 {root} {} rw - {kind}\n", mount.display());
        let of_process =
            [(process.join("cgroup"), groups), (process.join("mountinfo"), &mountinfo)];
        for (path, text) in
            files.iter().map(|(name, text)| (mount.join(name), *text)).chain(of_process)
        {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        cgroup_limit(&Process::new_with_root(process).unwrap())
    }

    const VERSION_1: &str = "cgroup cgroup rw,memory";
    const VERSION_2: &str = "cgroup2 cgroup2 rw";

    #[test]
    fn a_slurm_task_has_the_limit_of_its_job() {
        let files = [
            ("slurm/memory.max", "9000\n"),
            ("slurm/job_7/memory.max", "4000\n"),
            ("slurm/job_7/task_0/memory.max", "max\n"),
            ("slurm/job_8/memory.max", "1000\n"),
        ];
        assert_eq!(limit("0::/slurm/job_7/task_0\n", ("/", VERSION_2), &files), Some(4000));
        let files = [
            ("job_7/memory.limit_in_bytes", "4000\n"),
            ("job_7/step_0/memory.limit_in_bytes", "9223372036854771712\n"),
            ("other/memory.limit_in_bytes", "1000\n"),
        ];
        let groups = "5:cpuset:/other\n4:memory:/job_7/step_0\n0::/other\n";
        assert_eq!(limit(groups, ("/", VERSION_1), &files), Some(4000));
    }

    #[test]
    fn a_container_has_the_limit_at_the_root_of_its_mount() {
        assert_eq!(limit("0::/\n", ("/", VERSION_2), &[("memory.max", "500\n")]), Some(500));
        assert_eq!(limit("0::/\n", ("/", VERSION_2), &[("memory.max", "max\n")]), None);
        let files = [("memory.limit_in_bytes", "500\n")];
        assert_eq!(limit("4:memory:/docker/a\n", ("/docker/a", VERSION_1), &files), Some(500));
    }
}
