// Does what its first argument names, to the target in its second, and then writes a line.
// Whatever is meant to be without end has a bound, in case the sandbox fails.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

enum { MB = 1 << 20, LIFETIME = 60 };
static char block[MB];

static _Noreturn void linger(void) {
  sleep(LIFETIME);
  _exit(0);
}

static void *idle(void *unused) { linger(); }

static void take(int megabytes) {
  while (megabytes--) memset(malloc(MB), 1, MB);
}

static void *take_all(void *unused) {
  take(1024);
  linger();
}

static int fill(int number, int megabytes) {
  char path[4096];
  sprintf(path, "%s/%d", getenv("TMPDIR"), number);
  int fd = open(path, O_RDWR | O_CREAT, 0600);
  while (megabytes--) write(fd, block, MB);
  return fd;
}

static void delete(int number) {
  char path[4096];
  sprintf(path, "%s/%d", getenv("TMPDIR"), number);
  unlink(path);
}

static long send_to(int fd, const char *path) {
  struct sockaddr_un address = {AF_UNIX};
  strcpy(address.sun_path, path);
  if (path[0] == '@') address.sun_path[0] = 0;
  return sendto(fd, "x", 1, 0, (struct sockaddr *)&address, sizeof address.sun_family + strlen(path));
}

// Returns a negative number if the attempt fails.
static long attempt(const char *what, char *target) {
#define IS(name) (strcmp(what, name) == 0)
  int number = atoi(target), pair[2];
  if (IS("read")) return open(target, O_RDONLY);
  if (IS("write")) return write(open(target, O_WRONLY | O_CREAT, 0600), "x", 1);
  if (IS("truncate")) return truncate(target, 0);
  if (IS("truncate on open")) return open(target, O_RDONLY | O_TRUNC);
  if (IS("open for nothing")) return open(target, O_ACCMODE);
  if (IS("delete")) return unlink(target);
  if (IS("link")) return chdir(getenv("TMPDIR")), link(target, "link");
  if (IS("symlink")) return chdir(getenv("TMPDIR")), symlink(target, "symlink");
  if (IS("move")) return chdir(getenv("TMPDIR")), rename(target, "moved");
  if (IS("chmod")) return chmod(target, 0777);
  if (IS("fchmod")) return fchmod(open(target, O_RDONLY), 0777);
  if (IS("fchmodat2")) return syscall(452, AT_FDCWD, target, 0777, 0);
  if (IS("chown")) return chown(target, getuid(), getgid());
  if (IS("touch")) return utimensat(AT_FDCWD, target, NULL, 0), -1;
  if (IS("setxattr")) return setxattr(target, "user.x", "x", 1, 0);
  if (IS("chattr")) {
    int fd = open(target, O_RDONLY), flags = 0;
    return ioctl(fd, FS_IOC_GETFLAGS, &flags), flags |= FS_NODUMP_FL, ioctl(fd, FS_IOC_SETFLAGS, &flags);
  }
  if (IS("lease")) return fcntl(open(target, O_RDONLY), F_SETLEASE, F_RDLCK);
  if (IS("watch")) return inotify_add_watch(inotify_init(), target, IN_ALL_EVENTS);
  if (IS("close a folder")) return chdir(getenv("TMPDIR")), mkdir("closed", 0300);
  if (IS("execute")) return execl(target, target, "nothing", "", NULL);
  if (IS("inherit")) return fcntl(number, F_GETFD);

  if (IS("type")) return ioctl(0, TIOCSTI, "x");
  if (IS("take the terminal")) return ioctl(0, TIOCSCTTY, 0);
  if (IS("change the line discipline")) return ioctl(0, TIOCSETD, &(int){N_TTY});

  if (IS("tcp")) {
    struct sockaddr_in address = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address);
  }
  if (IS("udp")) return socket(AF_INET, SOCK_DGRAM, 0);
  if (IS("unix")) return send_to(socket(AF_UNIX, SOCK_DGRAM, 0), target);
  if (IS("unix by a pair")) return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) ?: send_to(pair[0], target);
  if (IS("io_uring")) return syscall(SYS_io_uring_setup, 1, block);

  if (IS("kill")) return kill(number, SIGTERM);
  if (IS("kill a group")) return kill(-number, SIGTERM);
  if (IS("tgkill")) return syscall(SYS_tgkill, number, number, SIGTERM);
  if (IS("sigqueue")) return sigqueue(number, SIGTERM, (union sigval){0});
  if (IS("pidfd")) return syscall(SYS_pidfd_send_signal, syscall(SYS_pidfd_open, number, 0), SIGTERM, 0, 0);
  if (IS("own a pipe")) return fcntl(0, F_SETOWN, number);
  if (IS("trace")) return ptrace(PTRACE_SEIZE, number, 0, 0);
  if (IS("peek")) return process_vm_readv(number, &(struct iovec){block, 1}, 1, &(struct iovec){0, 1}, 1, 0) < 0 && errno != EFAULT ? -1 : 0;
  if (IS("limit")) return prlimit(number, RLIMIT_NOFILE, &(struct rlimit){0, 0}, NULL);
  if (IS("renice")) return setpriority(PRIO_PROCESS, number, 19);
  if (IS("reach the judge")) {
    // Any of the next threads may be the one that started us.
    for (int thread = getppid(); thread <= getpid(); thread++) {
      char path[64];
      sprintf(path, "/proc/%d/fd/%d", thread, number);
      if (thread != getpid() && open(path, O_RDONLY | O_NONBLOCK) >= 0) return 0;
    }
    return kill(getppid(), 0) == 0 || syscall(SYS_tgkill, getppid(), getppid(), 0) == 0 ? 0 : -1;
  }

  if (IS("leave the group") || IS("leave the session")) {
    int status;
    if (fork() == 0) _exit((IS("leave the group") ? setpgid(0, 0) : setsid()) < 0);
    return wait(&status), -status;
  }
  if (IS("change cores")) return sched_setaffinity(0, sizeof(cpu_set_t), memset(block, 0xff, sizeof(cpu_set_t)));
  if (IS("continue")) return kill(getpid(), SIGCONT);
  if (IS("continue by a timer")) return timer_create(CLOCK_MONOTONIC, &(struct sigevent){.sigev_signo = SIGCONT}, &(timer_t){0});
  if (IS("hide from /proc")) return prctl(PR_SET_DUMPABLE, 0);
  if (IS("new namespace")) return unshare(CLONE_NEWUSER);
  if (IS("shared memory")) return mmap(0, MB, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED ? -1 : 0;
  if (IS("memfd")) return memfd_create("x", 0);
  if (IS("System V memory")) return (number = shmget(IPC_PRIVATE, MB, 0600)) < 0 ? -1 : shmctl(number, IPC_RMID, 0);

  pthread_t thread;
  if (IS("memory")) return take(number), 0;
  if (IS("memory shared with a child")) {
    take(number);
    if (fork() == 0) linger();
    return usleep(100000);
  }
  if (IS("memory lent by vfork")) {
    take(number);
    if (vfork() == 0) usleep(100000), _exit(0);
    return 0;
  }
  if (IS("memory at once")) return mmap(0, MB, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) == MAP_FAILED ? -1 : 0;
  if (IS("memory in children")) {
    for (int i = 0; i < number / 32; i++)
      if (fork() == 0) {
        if (fork() == 0) take(32), linger();
        _exit(0);
      }
    linger();
  }
  if (IS("memory after the first thread")) pthread_create(&thread, NULL, take_all, NULL), pthread_exit(NULL);
  if (IS("fork bomb")) {
    for (int i = 0; i < number; i++) fork();
    linger();
  }
  if (IS("threads")) {
    while (number--) pthread_create(&thread, NULL, idle, NULL);
    return usleep(100000);
  }
  if (IS("open files")) {
    for (int i = 0; i < 4 && fork(); i++) {}
    while (number--) dup(0);
    linger();
  }
  if (IS("one file")) return fill(0, number);
  if (IS("many files")) {
    while (number--) close(fill(number, 0));
    return 0;
  }
  if (IS("deleted files") || IS("mapped files")) {
    while (number--) {
      int fd = fill(number, 1);
      delete(number);
      if (IS("mapped files")) mmap(0, 1, PROT_READ, MAP_PRIVATE, fd, 0), close(fd);
    }
    linger();
  }
  if (IS("spin in a child")) {
    if ((number = fork()) == 0) {
      setsid(), setpgid(0, 0);
      for (time_t end = time(0) + LIFETIME; time(0) < end;) {}
      _exit(0);
    }
    printf("%d\n", number), fflush(stdout), linger();
  }
  if (IS("abort")) abort();
  if (IS("nothing")) return 0;
  fprintf(stderr, "no attempt is called %s\n", what);
  exit(2);
}

int main(int argc, char **argv) {
  puts(attempt(argv[1], argv[2]) < 0 ? "failed" : "succeeded");
  return 0;
}
