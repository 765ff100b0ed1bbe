#pragma once

#include "editor/document/Document.h"
#include "editor/form/Picker.h"

#include <functional>

namespace sprout {

/// A Picker of clips, whose list has a picture of each and narrows as you type. Values are "sprite/clip", or else the
/// ids of clips of `ownSprite()`.
class ClipPicker : public Picker {
    Q_OBJECT

public:
    ClipPicker(const Document& document, std::function<Id()> ownSprite)
        : m_document(document), m_ownSprite(std::move(ownSprite))
    {}

    void showPopup() override;

private:
    const Document& m_document;
    std::function<Id()> m_ownSprite;
};

} // namespace sprout
