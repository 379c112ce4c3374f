#pragma once

/* The path of a file of mallette.gresource.xml. */
#define MALLETTE_RESOURCE(name) "/io/github/mallette/Mallette/" name
