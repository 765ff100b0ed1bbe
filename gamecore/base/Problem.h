#pragma once

#include "gamecore/base/Id.h"

#include <QString>
#include <new>
#include <variant>
#include <vector>

namespace sprout {

enum class Severity { Warning, Error };

/// Something wrong with a file or with content, in words for the user.
struct Problem {
    Severity severity = Severity::Error;
    QString cause;
    QString file;
    QString place; ///< Within the file: "line 12", "frames[3].w", "frame run_2".

    /// What the editor goes to when the problem is clicked, as far as it is known.
    Id sprite;
    Id clip;
    int frame = -1;

    /// "file: place: cause", leaving out what is not known.
    QString message() const;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// A value, or the problem that prevented it.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value = {}) : m_outcome(std::move(value)) {}
    Result(Problem problem) : m_outcome(std::move(problem)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    const Problem& problem() const { return std::get<Problem>(m_outcome); }

    /// These throw the problem if there is no value, which passes it up to the nearest attempt().
    void orThrow() const { operator->(); }
    T& operator*() & { return *operator->(); }
    T operator*() && { return std::move(*operator->()); }
    const T& operator*() const& { return *operator->(); }
    T* operator->() { return *this ? &std::get<T>(m_outcome) : throw Problem(problem()); }
    const T* operator->() const { return *this ? &std::get<T>(m_outcome) : throw Problem(problem()); }

private:
    std::variant<T, Problem> m_outcome;
};

/// Abandons the work inside the nearest attempt().
[[noreturn]] void fail(const QString& cause, const QString& place = {});

Problem outOfMemory(const QString& file);

/// Runs `work`, which may fail() or run out of memory, and blames `file` for a problem that names no file of its own.
/// Readers and writers throw inside, and return a Result to their callers.
template <class Work>
auto attempt(const QString& file, const Work& work)
{
    using Value = decltype(work());
    using Outcome = Result<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Outcome();
        } else {
            return Outcome(work());
        }
    } catch (Problem& problem) {
        if (problem.file.isEmpty())
            problem.file = file;
        return Outcome(std::move(problem));
    } catch (const std::bad_alloc&) {
        return Outcome(outOfMemory(file));
    }
}

} // namespace sprout
