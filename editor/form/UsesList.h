#pragma once

#include "editor/document/Workbench.h"

#include <QListWidget>

namespace sprout {

/// The frames, of any clip, that use something. Frames in a row that do so alike share a line, and clicking
/// it selects them.
class UsesList : public QListWidget {
    Q_OBJECT

public:
    /// How a step uses the thing, in a word; empty if it does not.
    using Test = std::function<QString(const Step&)>;

    UsesList(const Workbench& bench, Test test);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Use {
        ClipRef clip;
        std::vector<int> steps;
        QString text;

        bool operator==(const Use&) const = default;
    };

    void refresh(const Content& content);

    Test m_test;
    std::vector<Use> m_uses;
};

} // namespace sprout
