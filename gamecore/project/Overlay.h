#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/project/Project.h"

namespace sprout {

/// Lays projects over some content, one after another.
class Overlay {
public:
    /// `base` must outlive this.
    explicit Overlay(const Content& base) : m_base(base), m_content(base) {}

    /// Fails on a damaged project. Its paths are relative to `folder`.
    void add(const Json& project, const QString& folder);
    /// Reads the art and sounds of all that was added, in parallel. Fails only if cancelled.
    Project finish(Progress* progress = nullptr);

private:
    const Content& m_base;
    Content m_content;
};

} // namespace sprout
