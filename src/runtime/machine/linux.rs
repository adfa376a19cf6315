//! The caps that Linux puts on memory: the machine's, a container's or a Slurm job's, and `ulimit`.

use procfs::process::{Limit, LimitValue, MountInfo, Process};
use procfs::{Current, Meminfo, ProcessCGroup};
use std::path::Path;

/// Low enough that a job stops before Linux would kill it or refuse it memory. A cgroup's room
/// leaves out what the process holds already, so `held` is as much of that as the limit counts.
pub(crate) fn safe_memory(held: u64) -> Option<u64> {
    let available = Meminfo::current().ok().and_then(|info| info.mem_available);
    let group = Process::myself().ok().and_then(|process| cgroup_room(&process));
    let group = group.map(|room| room.saturating_add(held));
    let resident = [available, group].into_iter().flatten().map(|bytes| bytes / 4 * 3);
    // A list that has just doubled takes twice the address space that it uses.
    resident.chain(address_space_left().map(|bytes| bytes / 2)).min()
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
    let (all, data) = (cap(limits.max_address_space), cap(limits.max_data_size));
    // Every pool of threads asks, and usually there is no cap.
    if all.is_none() && data.is_none() {
        return None;
    }
    let status = process.status().ok()?;
    let all = all.map(|cap| left(cap, status.vmsize));
    all.into_iter().chain(data.map(|cap| left(cap, status.vmdata))).min()
}

/// The names of a cgroup's figures, in one version.
struct Accounts {
    limits: &'static [&'static str],
    in_use: &'static str,
    /// The lines of `memory.stat` for caches of files, which Linux drops when it needs the room.
    caches: [&'static str; 2],
}

const ACCOUNTS_1: Accounts = Accounts {
    limits: &["memory.limit_in_bytes"],
    in_use: "memory.usage_in_bytes",
    caches: ["total_active_file", "total_inactive_file"],
};

/// Past `memory.high` a process is slowed to a crawl, and past `memory.max` it is killed.
const ACCOUNTS_2: Accounts = Accounts {
    limits: &["memory.high", "memory.max"],
    in_use: "memory.current",
    caches: ["active_file", "inactive_file"],
};

impl Accounts {
    /// What the group in this folder can still take, if it has a limit.
    fn room(&self, folder: &Path) -> Option<u64> {
        let text = |file: &str| std::fs::read_to_string(folder.join(file)).unwrap_or_default();
        let number = |file: &str| text(file).trim().parse::<u64>().ok();
        let limit = self.limits.iter().filter_map(|file| number(file)).min()?;
        let statistics = text("memory.stat");
        let figures = statistics.lines().filter_map(|line| line.split_once(' '));
        let caches = figures.filter(|(name, _)| self.caches.contains(name));
        let cached: u64 = caches.filter_map(|(_, bytes)| bytes.parse::<u64>().ok()).sum();
        Some(limit.saturating_sub(number(self.in_use).unwrap_or(0).saturating_sub(cached)))
    }
}

/// The least room in the process's cgroup and in those above it, in either version.
/// Slurm sets the limit on the job's group, several levels above the task's.
fn cgroup_room(process: &Process) -> Option<u64> {
    let (groups, mounts) = (process.cgroups().ok()?, process.mountinfo().ok()?);
    let pairs = groups.0.iter().flat_map(|group| mounts.iter().map(move |mount| (group, mount)));
    pairs.filter_map(|(group, mount)| room_under(mount, group)).min()
}

fn room_under(mount: &MountInfo, group: &ProcessCGroup) -> Option<u64> {
    let controls_memory = group.controllers.iter().any(|controller| controller == "memory");
    let accounts = match mount.fs_type.as_str() {
        "cgroup2" if group.hierarchy == 0 => ACCOUNTS_2,
        "cgroup" if controls_memory && mount.super_options.contains_key("memory") => ACCOUNTS_1,
        _ => return None,
    };
    // A container may have only its own part of the hierarchy mounted.
    let below_mount = Path::new(&group.pathname).strip_prefix(&mount.root).ok()?;
    let room = |folder| accounts.room(&mount.mount_point.join(folder));
    below_mount.ancestors().filter_map(room).min()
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
        cgroup_room(&Process::new_with_root(process).unwrap())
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
    fn a_group_is_throttled_from_its_high_mark() {
        let files = [("a/memory.max", "900\n"), ("a/memory.high", "600\n")];
        assert_eq!(limit("0::/a\n", ("/", VERSION_2), &files), Some(600));
        let files = [("a/memory.max", "max\n"), ("memory.high", "700\n")];
        assert_eq!(limit("0::/a\n", ("/", VERSION_2), &files), Some(700));
    }

    #[test]
    fn what_a_group_holds_is_not_free_unless_it_is_a_cache_of_files() {
        let files = [
            ("job/memory.max", "4000\n"),
            ("job/memory.current", "3900\n"),
            ("job/memory.stat", "anon 3000\nfile 900\nactive_file 200\ninactive_file 300\n"),
            ("job/task/memory.max", "1000\n"),
            ("job/task/memory.current", "10\n"),
        ];
        assert_eq!(limit("0::/job/task\n", ("/", VERSION_2), &files), Some(600));
        let files = [
            ("memory.limit_in_bytes", "500\n"),
            ("memory.usage_in_bytes", "400\n"),
            ("memory.stat", "inactive_file 7\ntotal_inactive_file 50\ntotal_active_file 20\n"),
        ];
        assert_eq!(limit("4:memory:/\n", ("/", VERSION_1), &files), Some(170));
        let files = [("memory.high", "500\n"), ("memory.current", "510\n")];
        assert_eq!(limit("0::/\n", ("/", VERSION_2), &files), Some(0));
    }

    #[test]
    fn a_container_has_the_limit_at_the_root_of_its_mount() {
        assert_eq!(limit("0::/\n", ("/", VERSION_2), &[("memory.max", "500\n")]), Some(500));
        assert_eq!(limit("0::/\n", ("/", VERSION_2), &[("memory.max", "max\n")]), None);
        let files = [("memory.limit_in_bytes", "500\n")];
        assert_eq!(limit("4:memory:/docker/a\n", ("/docker/a", VERSION_1), &files), Some(500));
    }
}
