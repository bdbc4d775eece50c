error:
  # Décompresser un rendu
  hand_in_too_large: "C’est trop lourd une fois décompressé. La limite est de {limit} Mo en tout, et le zip d’un élève ne peut en prendre qu’une part. Ne garde que les réponses et les programmes."
  hand_in_too_many_files: "Il y a trop de fichiers. La limite est de {limit} en tout, et le zip d’un élève ne peut en prendre qu’une part. Ne garde que les réponses et les programmes."
  hand_in_too_deep: Ce zip est rangé dans trop d’autres zips. La limite est de {limit} zips l’un dans l’autre. Décompresse-le d’abord.
  hand_in_damaged: Ce fichier est abîmé, et ne peut pas être lu. Télécharge-le à nouveau, ou redemande-le.
  hand_in_password: Ce fichier est dans un zip protégé par un mot de passe. Refais le zip sans mot de passe.
  hand_in_packing: Ce fichier est compressé d’une façon inhabituelle. Décompresse d’abord le zip, ou refais-le avec les réglages habituels.
