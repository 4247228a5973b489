/* libFuzzer's way in. An input that it finds belongs in tests/store/odd-files. */
#include <stdint.h>
#include <stdlib.h>

#include "store/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!readers_try(bytes, size))
        abort();
    return 0;
}
