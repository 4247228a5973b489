/* What we ask of the system's headers. The Makefile puts it before every file but the core's. */

/* Without it, a 32-bit program cannot list a folder on many file systems. */
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif

/* The BSDs and macOS show all of POSIX unasked, and asking hides SIGWINCH or dirfd. */
#if !defined(_XOPEN_SOURCE) && !defined(__APPLE__) && !defined(__FreeBSD__) &&                     \
    !defined(__NetBSD__) && !defined(__OpenBSD__) && !defined(__DragonFly__)
#define _XOPEN_SOURCE 700
#endif
