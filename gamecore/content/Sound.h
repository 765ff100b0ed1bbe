#pragma once

#include "gamecore/base/Id.h"
#include "gamecore/base/Problem.h"
#include "gamecore/base/SourceFiles.h"

#include <memory>
#include <vector>

namespace sprout {

/// Decoded mono audio.
struct Samples {
    std::vector<std::int16_t> values;
    int rate = 44100; ///< Hz.
};

struct Sound {
    Id id;
    QString name;
    QString path; ///< Absolute in memory.
    double volume = 1;
    double pitchSpread = 0.05;              ///< Each play is up to this share higher or lower.
    std::shared_ptr<const Samples> samples; ///< What `path` holds; null if it could not be read.
    SourceFilesPtr read;                    ///< Where `samples` came from.
    Problems problems;                      ///< Met in reading it.

    bool operator==(const Sound& other) const
    {
        return id == other.id && name == other.name && path == other.path && volume == other.volume &&
               pitchSpread == other.pitchSpread;
    }
};

} // namespace sprout
