/** The parts of the program and of the pack, and their sizes in bytes. The build fills it in. */
declare const RELEASE_FILES: Record<string, number>;
