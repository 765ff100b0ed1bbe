#pragma once

#include <QTest>
#include <functional>
#include <map>
#include <memory>

namespace sprout {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// Every suite in the test program, by name.
std::map<QString, SuiteFactory>& suites();

} // namespace sprout

/// Adds a Qt Test class to the test program. CMake reads the line too: it makes the suite a CTest test with `labels`,
/// which are separated by spaces.
#define SPROUT_SUITE(Suite, labels)                                                                                    \
    [[maybe_unused]] const bool registered##Suite =                                                                    \
        sprout::suites().emplace(#Suite, [] { return std::make_unique<Suite>(); }).second;
