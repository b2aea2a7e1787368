/** @file
 * The version, and the options that the library was built with. */
#ifndef M4X_CONFIG_H
#define M4X_CONFIG_H

#define M4X_VERSION_MAJOR 0 /**< Major version. */
#define M4X_VERSION_MINOR 1 /**< Minor version. */
#define M4X_VERSION_PATCH 0 /**< Patch version. */

/* An installed copy defines the library's options below this line. */

#endif
